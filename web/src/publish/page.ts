// Fills in web/player.html for one game. Crawlers run no scripts, so all that a link preview shows is in the markup.

import { UserError } from "../base/errors.ts";
import { PUBLISHED_ID, type Published } from "../builtin/published.ts";

export interface PageFacts {
  published: Published;
  about: string;
  cover: { url: string; width: number; height: number };
  /** From `siteAddress`. */
  address?: URL;
}

export const BADGE_FILE = "play-badge.svg";
const LONG_TITLE = 28;
const UPRIGHT_ASPECT = 1.25;

const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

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

/** For a README. Markdown would end a link at a closing bracket. */
export function badgeMarkdown(address: URL): string {
  const href = address.href.replaceAll("(", "%28").replaceAll(")", "%29");
  return `[![Play](${href}${BADGE_FILE})](${href})`;
}

function head({ published, about, cover, address }: PageFacts): string {
  const tag = (kind: string, name: string, content: string | number | undefined) =>
    content ? `<meta ${kind}="${name}" content="${escapeHtml(String(content))}" />` : [];
  const description = about || `Play ${published.title} in your browser.`;
  // No text can end the element, or begin a comment in it.
  const json = JSON.stringify(published).replaceAll("<", "\\u003c");
  return [
    tag("name", "description", description),
    tag("property", "og:type", "website"),
    tag("property", "og:title", published.title),
    tag("property", "og:description", description),
    tag("property", "og:url", address?.href),
    // The protocol asks for a whole address, though some crawlers resolve a relative one.
    tag("property", "og:image", (address?.href ?? "") + cover.url),
    tag("property", "og:image:width", cover.width),
    tag("property", "og:image:height", cover.height),
    tag("name", "twitter:card", "summary_large_image"),
    `<link rel="icon" href="${cover.url}" />`,
    `<script type="application/json" id="${PUBLISHED_ID}">${json}</script>`,
  ]
    .flat()
    .join("\n    ");
}

export function fillPage(template: string, facts: PageFacts): string {
  const { published, about, cover } = facts;
  const layout = [
    cover.width < UPRIGHT_ASPECT * cover.height && "upright",
    published.title.length > LONG_TITLE && "long-title",
  ];
  const markup: Record<string, string> = {
    title: escapeHtml(published.title),
    about: escapeHtml(about),
    cover: cover.url,
    layout: layout.filter(Boolean).join(" "),
    head: head(facts),
  };
  // In one pass, so that a title may hold braces too.
  return template.replace(/(?:<!-- )?\{\{(\w+)\}\}(?: -->)?/g, (_, name) => markup[name]);
}
