// Writes the Markdown of a "Play" badge, which opens a map straight from its repository.

import { locate } from "../link/address.ts";
import { openDialog } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";
import { copyButton, localWarning, pageAddress } from "./fields.ts";

const BADGE = new URL("play-badge.svg", location.href).href;

function markdown(address: string): string {
  // Markdown would end the link at a closing bracket, which encodeURIComponent lets through.
  const query = encodeURIComponent(locate(address).url.href).replaceAll("(", "%28").replaceAll(")", "%29");
  return `[![Play in cubcast](${BADGE})](${pageAddress()}?url=${query})`;
}

export function showBadge(): void {
  const output = h("textarea", { readOnly: true, rows: 4, class: "share-text" });
  const problem = h("p", { class: "error", role: "status" });
  const copy = copyButton("Copy Markdown", output, "primary");
  const update = () => {
    output.value = problem.textContent = "";
    try {
      if (input.value.trim()) output.value = markdown(input.value.trim());
    } catch (error) {
      problem.textContent = (error as Error).message;
    }
    copy.disabled = !output.value;
  };
  const placeholder = "https://github.com/you/cub3D/blob/main/maps/map.cub";
  const input: HTMLInputElement = h("input", { type: "url", placeholder, oninput: update });
  update();
  const body = [
    h("p", {}, h("img", { src: BADGE, alt: "Play in cubcast" })),
    h(
      "p",
      {},
      "With this badge in your README, anyone can walk through your map, with your textures, in one click.",
    ),
    h("label", { class: "share-field" }, "Address of a .cub file or zip", input),
    problem,
    h("label", { class: "share-field" }, "Markdown", output),
    localWarning(),
  ];
  openDialog("Play badge", body, { actions: copy });
}
