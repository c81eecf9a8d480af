// The "Share" dialog. The link always starts out with the author's exact files; anything less is their choice.

import type { Bytes } from "../base/bytes.ts";
import { baseName, isMap, isProjectFile, stemOf } from "../base/paths.ts";
import { count, some } from "../base/words.ts";
import { engine } from "../engine/instance.ts";
import { type Bundle, LinkError, packLink } from "../link/link.ts";
import { type MapRef, titleOf } from "../project/project.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, type Child, fill, h } from "../ui/dom.ts";
import { downloadZip } from "../ui/download-zip.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { showBadge } from "./badge.ts";
import { bundleOf, type Form, gameOf, type Shared, zipFilesOf } from "./bundle.ts";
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
  if (offer.bundle.run) return "Whoever opens it can watch your run, or race it as a ghost.";
  const isGame = [...offer.bundle.files.keys()].filter(isMap).length > 1;
  return `Whoever opens it ${isGame ? "plays the whole game" : "is standing in this map"}. Nothing is uploaded.`;
}

function makeOffer(shared: Shared, form: Form): Promise<Offer> {
  const { map, run } = shared;
  return withProgress("Making the link", async (job) => {
    const bundle = await bundleOf(shared, form, job);
    if (map.project.origin === "builtin" && !run)
      return { bundle, link: `${siteAddress()}?map=${encodeURIComponent(baseName(map.path))}` };
    if (map.project.origin === "day" && map.project.revision === 0 && !run)
      return { bundle, link: `${siteAddress()}?day=${stemOf(map.path)}` };
    try {
      return { bundle, link: `${siteAddress()}#${await packLink(bundle, job.step)}` };
    } catch (error) {
      if (error instanceof LinkError) return { bundle, link: "" };
      throw error;
    }
  });
}

/** One to the map as it is, if any chat will take it. */
export async function shortLink(map: MapRef): Promise<string | undefined> {
  const offer = await makeOffer({ map }, "exact");
  return fitsChat(offer) ? offer.link : undefined;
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

/** What the levels name and no link can carry, and those at which a friend would be stopped. */
async function flawsOf({ map, game }: Shared): Promise<Child> {
  const { project } = map;
  if (project.origin === "builtin") return [];
  const [missing, broken] = [new Set<string>(), new Set<string>()];
  await withProgress("Making the link", async (job) => {
    for (const path of game?.levels ?? [map.path]) {
      const report = engine.api.mapReport(await engine.mounts.load({ project, path }, { job }));
      for (const name of report.missing) missing.add(name);
      if (!report.playable) broken.add(path);
      await job.step();
    }
  });
  const warning = (start: string, names: Set<string>) =>
    names.size > 0 && h("p", { class: "warning" }, `${start}: ${some([...names])}.`);
  return [warning("Missing, so not in the link", missing), warning("Cannot be played", broken)];
}

export async function showShare(map: MapRef, run?: Bytes): Promise<void> {
  const game = await withProgress("Making the link", (job) => gameOf(map, job));
  const title = game?.info?.name || titleOf(map);
  // A run is sent to be raced, for which its own level is enough.
  const wholeGame = h("input", { type: "checkbox", checked: !run });
  const shared = (): Shared => ({ map, game: wholeGame.checked ? game : undefined, run });
  const exact = await makeOffer(shared(), "exact");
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

  const flaws = h("div", { class: "share-part" });
  const forms = h("div", { class: "share-part" });
  const offerForms = async (what: Shared, made: Offer) => {
    const hasArt = [...made.bundle.files.keys()].some((path) => !isMap(path) && !isProjectFile(path));
    const list = h("fieldset", { class: "share-forms" }, h("legend", {}, "Textures in the link"));
    fill(forms, hasArt && !fitsChat(made) && list);
    await listForms(list, async (form) => (form === "exact" ? made : makeOffer(what, form)), choose);
  };
  wholeGame.onchange = async () => {
    const [what, { checked }] = [shared(), wholeGame];
    const [made, warning] = [await makeOffer(what, "exact"), await flawsOf(what)];
    if (wholeGame.checked !== checked) return;
    fill(flaws, warning);
    choose(made);
    await offerForms(what, made);
  };
  fill(flaws, await flawsOf(shared()));

  const saveZip = async () =>
    downloadZip(
      title,
      await withProgress("Gathering the files", (job) => zipFilesOf({ map, game, run }, job)),
    );
  const zip = map.project.origin !== "builtin" && button("Download zip", saveZip);
  const body = [
    label,
    game &&
      h(
        "label",
        { class: "share-game" },
        wholeGame,
        `Link to the whole game, ${count(game.levels.length, "level")}`,
      ),
    h("div", { class: "row" }, copy, send, zip),
    status,
    flaws,
    localWarning(),
    forms,
    more,
  ];
  choose(exact);
  openDialog(`Share this ${run ? "run" : game ? "game" : "map"}`, body, { class: "share" });
  field.scrollLeft = 0;
  await offerForms(shared(), exact);
}
