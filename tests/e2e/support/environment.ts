// Where the tests serve the site.

export const PORT = Number(process.env.E2E_PORT ?? 4173);
/** Under a prefix, as on GitHub Pages. */
export const SITE_URL = `http://127.0.0.1:${PORT}/some/prefix/`;
