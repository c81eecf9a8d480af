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
import { copyButton, localWarning, pageAddress } from "./fields.ts";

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
      return { bundle, link: `${pageAddress()}?map=${encodeURIComponent(baseName(map.path))}` };
    if (map.project.origin === "day" && map.project.revision === 0 && !run)
      return { bundle, link: `${pageAddress()}?day=${stemOf(map.path)}` };
    try {
      return { bundle, link: `${pageAddress()}#${await packLink(bundle, job.step)}` };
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
      const report = await engine.mounts.report({ project, path }, { job });
      for (const name of report.missing) missing.add(name);
      if (!report.playable) broken.add(path);
      await job.step();
    }
  });
  const warning = (start: string, names: Set<string>) =>
    names.size > 0 && h("p", { class: "warning" }, `${start}: ${some([...names])}.`);
  return [warning("Missing, so not in the link", missing), warning("Cannot be played", broken)];
}

/** The link's field, its buttons and what is said of it, which all follow the chosen offer. */
class LinkView {
  private readonly field: HTMLInputElement = h("input", {
    readOnly: true,
    class: "share-text",
    onfocus: () => this.field.select(),
  });
  private readonly embed = h("textarea", { readOnly: true, rows: 3, class: "share-text" });
  readonly label = h("label", { class: "share-field" }, "Share link", this.field);
  readonly status = h("p", { role: "status" });
  readonly copy = copyButton("Copy link", this.field, "primary");
  readonly send = button("Send…", () => navigator.share({ title: this.title, url: this.field.value }));
  readonly more = h(
    "details",
    { class: "share-more", ontoggle: () => this.showEmbed() },
    h("summary", {}, "Put it on a site or in a README"),
    h(
      "div",
      { class: "stack" },
      h("label", { class: "share-field" }, "HTML for your site", this.embed),
      h(
        "div",
        { class: "row" },
        copyButton("Copy HTML", this.embed, "small"),
        button("Play badge for a README", showBadge, "small"),
      ),
    ),
  );

  constructor(private readonly title: string) {
    this.send.hidden = !navigator.share;
  }

  show(offer: Offer): void {
    const { link } = offer;
    this.field.value = link;
    this.copy.autofocus = link.length > SHOWN_LENGTH;
    this.label.classList.toggle("long", this.copy.autofocus);
    this.label.dataset.start = link.slice(0, 200);
    this.copy.disabled = this.send.disabled = !link;
    this.status.className = fitsChat(offer) ? "muted" : "warning";
    this.status.textContent = statusOf(offer);
    this.showEmbed();
  }

  showStart(): void {
    this.field.scrollLeft = 0;
  }

  private showEmbed(): void {
    this.embed.value = this.field.value && this.more.open ? embedCode(this.field.value) : "";
  }
}

export async function showShare(map: MapRef, run?: Bytes): Promise<void> {
  const game = await withProgress("Making the link", (job) => gameOf(map, job));
  const title = game?.info?.name || titleOf(map);
  // A run is sent to be raced, for which its own level is enough.
  const wholeGame = h("input", { type: "checkbox", checked: !run });
  const link = new LinkView(title);
  const flaws = h("div", { class: "share-part" });
  const forms = h("div", { class: "share-part" });

  const update = async (open?: () => void) => {
    const { checked } = wholeGame;
    const shared = { map, game: checked ? game : undefined, run };
    const [exact, warnings] = [await makeOffer(shared, "exact"), await flawsOf(shared)];
    if (wholeGame.checked !== checked) return;
    const hasArt = [...exact.bundle.files.keys()].some((path) => !isMap(path) && !isProjectFile(path));
    const list = h("fieldset", { class: "share-forms" }, h("legend", {}, "Textures in the link"));
    link.show(exact);
    fill(flaws, warnings);
    fill(forms, hasArt && !fitsChat(exact) && list);
    open?.();
    const make = async (form: Form) => (form === "exact" ? exact : makeOffer(shared, form));
    await listForms(list, make, (offer) => link.show(offer));
  };
  wholeGame.onchange = () => update();

  const saveZip = async () => {
    const files = await withProgress("Gathering the files", (job) => zipFilesOf({ map, game, run }, job));
    await downloadZip(title, files);
  };
  const zip = map.project.origin !== "builtin" && button("Download zip", saveZip);
  const levels = game && `Link to the whole game, ${count(game.levels.length, "level")}`;
  const body = [
    link.label,
    levels && h("label", { class: "share-game" }, wholeGame, levels),
    h("div", { class: "row" }, link.copy, link.send, zip),
    link.status,
    flaws,
    localWarning(),
    forms,
    link.more,
  ];
  await update(() => {
    openDialog(`Share this ${run ? "run" : game ? "game" : "map"}`, body, { class: "share" });
    link.showStart();
  });
}
