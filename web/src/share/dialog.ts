// The "Share" dialog. The link always starts out with the author's exact files; anything less is their choice.

import type { Bytes } from "../base/bytes.ts";
import { baseName, GAME_FILE } from "../base/paths.ts";
import { some } from "../base/words.ts";
import { engine } from "../engine/instance.ts";
import { type Bundle, LinkError, packLink } from "../link/link.ts";
import { type MapRef, titleOf } from "../project/project.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { downloadZip } from "../ui/download-zip.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { showBadge } from "./badge.ts";
import { bundleOf, type Form, zipFilesOf } from "./bundle.ts";
import { copyButton, localWarning, siteAddress } from "./fields.ts";

/** Chat programs cut longer messages. */
const SAFE_LENGTH = 2000;

/** A field takes a third of a second to lay out each million characters. A longer link waits for the focus. */
const SHOWN_LENGTH = 250_000;

const FORMS: [Form, string][] = [
  ["exact", "My own files, exactly"],
  [64, "Smaller copies, 64 pixels"],
  [32, "Smaller copies, 32 pixels"],
  [16, "Smaller copies, 16 pixels"],
  ["built-in", "Built-in art in their place"],
];

interface Offer {
  bundle: Bundle;
  /** Empty if no link can hold it. */
  link: string;
}

const lengthOf = ({ link }: Offer) => (link ? `${link.length.toLocaleString("en")} characters` : "too large");

const fitsChat = ({ link }: Offer) => link !== "" && link.length <= SAFE_LENGTH;

function statusOf(offer: Offer): string {
  if (!offer.link) return new LinkError("large").message;
  if (!fitsChat(offer))
    return `This link has ${lengthOf(offer)}. It works, but chat programs may cut one of over 2,000.`;
  return offer.bundle.run
    ? "Whoever opens it can watch your run, or race it as a ghost."
    : "Whoever opens it is standing in this map. Nothing is uploaded.";
}

function makeOffer(map: MapRef, form: Form, run?: Bytes): Promise<Offer> {
  return withProgress("Making the link", async (job) => {
    const bundle = await bundleOf(map, form, run, job);
    if (map.project.origin === "builtin" && !run)
      return { bundle, link: `${siteAddress()}?map=${encodeURIComponent(baseName(map.path))}` };
    try {
      return { bundle, link: `${siteAddress()}#${await packLink(bundle, job.step)}` };
    } catch (error) {
      if (error instanceof LinkError) return { bundle, link: "" };
      throw error;
    }
  });
}

function embedCode(link: string): string {
  const address = new URL(link);
  address.search += address.search ? "&embed" : "embed";
  const frame = h("iframe", { title: "cubcast", width: "960", height: "540", allow: "fullscreen; gamepad" });
  frame.setAttribute("src", address.href);
  return frame.outerHTML;
}

/** Lists each form that shortens the link, as its length becomes known. */
async function listForms(
  list: HTMLElement,
  make: (form: Form) => Promise<Offer>,
  choose: (offer: Offer) => void,
) {
  let shortest = Number.POSITIVE_INFINITY;
  for (const [form, label] of FORMS) {
    const offer = await make(form);
    if (!list.isConnected) return;
    if (typeof form === "number" && (!offer.link || offer.link.length >= shortest)) continue;
    if (offer.link) shortest = offer.link.length;
    const radio = h("input", {
      type: "radio",
      name: "form",
      checked: form === "exact",
      onchange: () => choose(offer),
    });
    list.append(
      h(
        "label",
        {},
        radio,
        h("span", {}, label),
        h("small", { class: fitsChat(offer) ? "good" : "muted" }, lengthOf(offer)),
      ),
    );
  }
}

/** What the map names and no link can carry. */
async function notInLink(map: MapRef): Promise<Child> {
  if (map.project.origin === "builtin") return [];
  const { missing, next } = engine.api.mapReport(await engine.mounts.load(map));
  return [
    missing.length > 0 && h("p", { class: "warning" }, `Missing, so not in the link: ${some(missing)}.`),
    next &&
      h(
        "p",
        { class: "muted" },
        `The map after this one, ${baseName(next)}, is not in the link. The zip has it.`,
      ),
  ];
}

export async function showShare(map: MapRef, run?: Bytes): Promise<void> {
  const title = titleOf(map);
  const exact = await makeOffer(map, "exact", run);
  const field: HTMLInputElement = h("input", {
    readOnly: true,
    class: "share-text",
    onfocus: () => field.select(),
  });
  const label = h("label", { class: "share-field" }, "Share link", field);
  const status = h("p", { role: "status" });
  const embed = h("textarea", { readOnly: true, rows: 3, class: "share-text" });
  const more = h(
    "details",
    { class: "share-more", ontoggle: () => choose(chosen) },
    h("summary", {}, "Put it on a site or in a README"),
    h(
      "div",
      { class: "stack" },
      h("label", { class: "share-field" }, "HTML for your site", embed),
      h(
        "div",
        { class: "row" },
        copyButton("Copy HTML", embed, "small"),
        button("Play badge for a README", showBadge, "small"),
      ),
    ),
  );
  const copy = copyButton("Copy link", field, "primary");
  const send = button("Send…", () => navigator.share({ title, url: field.value }));
  send.hidden = !navigator.share;

  let chosen = exact;
  const choose = (offer: Offer) => {
    const { link } = offer;
    chosen = offer;
    field.value = link;
    copy.autofocus = link.length > SHOWN_LENGTH;
    label.classList.toggle("long", copy.autofocus);
    label.dataset.start = link.slice(0, 200);
    embed.value = link && more.open ? embedCode(link) : "";
    copy.disabled = send.disabled = !link;
    status.className = fitsChat(offer) ? "muted" : "warning";
    status.textContent = statusOf(offer);
  };
  choose(exact);

  const saveZip = async () =>
    downloadZip(title, await withProgress("Gathering the files", (job) => zipFilesOf(map, run, job)));
  const zip = map.project.origin !== "builtin" && button("Download zip", saveZip);
  const needsChoice =
    [...exact.bundle.files.keys()].filter((path) => path !== GAME_FILE).length > 1 && !fitsChat(exact);
  const forms = h("fieldset", { class: "share-forms" }, h("legend", {}, "Textures in the link"));
  const body = [
    label,
    h("div", { class: "row" }, copy, send, zip),
    status,
    await notInLink(map),
    localWarning(),
    needsChoice && forms,
    more,
  ];
  openDialog(run ? "Share this run" : "Share this map", body, { class: "share" });
  field.scrollLeft = 0;
  if (needsChoice)
    await listForms(forms, async (form) => (form === "exact" ? exact : makeOffer(map, form, run)), choose);
}
