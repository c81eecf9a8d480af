// "Share a picture": a result goes to the system's share sheet, or else to a dialog that copies and saves it.

import type { RunSummary } from "#api";
import { stemOf } from "../base/paths.ts";
import { clock } from "../base/words.ts";
import type { MapRef } from "../project/project.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, download, h, imageOf } from "../ui/dom.ts";
import { shortLink } from "./dialog.ts";
import { copyButton, localWarning, pageAddress } from "./fields.ts";
import { resultPicture } from "./result-picture.ts";

/** False where the system takes no files, or refuses. One who closes its sheet wants no dialog either. */
async function sendToSystem(data: ShareData): Promise<boolean> {
  if (!navigator.canShare?.(data)) return false;
  return navigator.share(data).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}

function copyPictureButton(picture: File): HTMLElement | false {
  if (!("ClipboardItem" in window)) return false;
  const copy = async () => {
    element.textContent = await navigator.clipboard
      .write([new ClipboardItem({ [picture.type]: picture })])
      .then(
        () => "Copied",
        () => "Not allowed: download it",
      );
  };
  const element = button("Copy picture", copy, "primary");
  element.setAttribute("aria-live", "polite");
  return element;
}

export async function shareResult(map: MapRef, run: RunSummary): Promise<void> {
  const title = run.title ?? stemOf(map.path);
  const link = await shortLink(map);
  const url = link ?? pageAddress();
  const blob = await resultPicture(run, title, url.replace(/^https?:\/\/|\/?#.*|\/$/g, ""));
  const picture = new File([blob], `${stemOf(map.path)}.png`, { type: blob.type });
  const summary = `${title} in ${clock(run.seconds, 2)}${run.tally.rank && `, rank ${run.tally.rank}`}.`;
  // Many apps drop a `url` that comes with a file, and keep the text.
  if (await sendToSystem({ files: [picture], text: `${summary} ${url}` })) return;

  const field = h("input", { readOnly: true, class: "share-text", value: url });
  const body = [
    Object.assign(imageOf(picture), { alt: summary, className: "share-picture" }),
    h(
      "div",
      { class: "row" },
      copyPictureButton(picture),
      button("Download picture", () => download(picture.name, picture)),
      copyButton("Copy link", field),
    ),
    h("label", { class: "share-field" }, "Link", field),
    !link &&
      h("p", { class: "muted" }, "This map is too large for a short link. “Share this run” has other ways."),
    localWarning(),
  ];
  openDialog("Share a picture", body, { class: "share" });
}
