// Which stored things are a published game's own. Many games may share an origin, and with it the browser's storage.

/** itch.io serves each upload from a new folder, `/html/UPLOAD/` or `/html/UPLOAD-BUILD/`. */
const UPLOAD_FOLDER = /^\/html\/\d+(-\d+)?\//;

/** How the names of its storage and its offline copy begin. It is the same for every upload of a game to one place. */
export function scopeOfGame(title: string, pathname: string): string {
  const folder = pathname.replace(/[^/]*$/, "").replace(UPLOAD_FOLDER, "/html/");
  return `game ${folder} ${encodeURIComponent(title)} `;
}
