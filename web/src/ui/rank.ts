import { h } from "./dom.ts";

export const rankBadge = (rank: string) =>
  h("span", { class: "rank", "data-rank": rank, role: "img", "aria-label": `Rank ${rank}` }, rank);
