// Fills in web/player.html for one game.

import { PUBLISHED_ID, type Published } from "../builtin/published.ts";
import { escapeHtml, previewTags } from "../link/preview.ts";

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

/** For a README. Markdown would end a link at a closing bracket. */
export function badgeMarkdown(address: URL): string {
  const href = address.href.replaceAll("(", "%28").replaceAll(")", "%29");
  return `[![Play](${href}${BADGE_FILE})](${href})`;
}

function head({ published, about, cover, address }: PageFacts): string {
  const description = about || `Play ${published.title} in your browser.`;
  // No text can end the element, or begin a comment in it.
  const json = JSON.stringify(published).replaceAll("<", "\\u003c");
  return [
    ...previewTags({ title: published.title, description, picture: cover, address }),
    `<link rel="icon" href="${cover.url}" />`,
    `<script type="application/json" id="${PUBLISHED_ID}">${json}</script>`,
  ].join("\n    ");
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
