// What a chat or a feed shows for a link to a site. Crawlers run no scripts, so all of it is in the markup.

import { UserError } from "../base/errors.ts";

export interface Preview {
  title: string;
  description: string;
  /** Its `url` is relative to the page. */
  picture: { url: string; width: number; height: number };
  /** From `siteAddress`. */
  address?: URL;
}

export const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The folder in which the game will be served, from what the author typed. Undefined for nothing. */
export function siteAddress(typed: string): URL | undefined {
  const text = typed.trim();
  if (!text) return undefined;
  try {
    const { origin, pathname, protocol } = new URL(text.includes("://") ? text : `https://${text}`);
    if (/^https?:$/.test(protocol) && !origin.includes("%"))
      return new URL(origin + pathname.replace(/(\/index\.html|\/)?$/, "/"));
  } catch {
    // It is refused below.
  }
  throw new UserError(`“${text}” is not a web address, such as https://you.github.io/game/.`);
}

export function previewTags({ title, description, picture, address }: Preview): string[] {
  const tag = (kind: string, name: string, content: string | number | undefined) =>
    content ? `<meta ${kind}="${name}" content="${escapeHtml(String(content))}" />` : [];
  return [
    tag("name", "description", description),
    tag("property", "og:type", "website"),
    tag("property", "og:title", title),
    tag("property", "og:description", description),
    tag("property", "og:url", address?.href),
    // The protocol asks for a whole address, though some crawlers resolve a relative one.
    tag("property", "og:image", (address?.href ?? "") + picture.url),
    tag("property", "og:image:width", picture.width),
    tag("property", "og:image:height", picture.height),
    tag("name", "twitter:card", "summary_large_image"),
  ].flat();
}
