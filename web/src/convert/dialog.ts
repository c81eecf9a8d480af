// "Images to XPM": `cubcast convert` in the page.

import "./convert.css";
import type { ConvertChoices } from "#api";
import { messageOf } from "../base/errors.ts";
import { count } from "../base/words.ts";
import { fileOf } from "../project/project.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, fill, h } from "../ui/dom.ts";
import { downloadZip } from "../ui/download-zip.ts";
import { askFiles } from "../ui/prompts.ts";
import { Card } from "./card.ts";
import { Converter } from "./converter.ts";

/** So that typing 256 does not first convert at 2 and 25. */
const TYPING_PAUSE_MS = 250;

class ConvertDialog {
  private readonly converter = new Converter();
  private cards: Card[] = [];
  /** Counts the changes. Work that was begun before the last one is dropped. */
  private revision = 0;
  private typing?: ReturnType<typeof setTimeout>;

  private readonly size = h("input", { placeholder: "64 or 320x200", autocomplete: "off" });
  private readonly colors = h("input", {
    placeholder: "up to 8100",
    inputMode: "numeric",
    autocomplete: "off",
  });
  private readonly square = h("input", { type: "checkbox" });
  private readonly list = h("ul", { class: "convert-list" });
  private readonly status = h("p", { role: "status" });
  private readonly choose = button("Choose images", async () =>
    this.add(await askFiles("image/*,.xpm,.tga")),
  );
  private readonly save = button("Download all", () => this.downloadAll(), "primary");

  open(): void {
    const body = [
      h(
        "p",
        { class: "muted" },
        "Textures that MiniLibX loads at once, with their transparency. Your files stay on this device.",
      ),
      h(
        "div",
        { class: "convert-choices", oninput: () => this.choicesChanged() },
        h("label", {}, "Size", this.size),
        h("label", {}, "Colours", this.colors),
        h("label", { class: "row" }, this.square, "Crop to a square"),
      ),
      this.status,
      this.list,
    ];
    const dialog = openDialog("Images to XPM", body, {
      class: "convert sticky-actions",
      actions: [this.choose, this.save],
    });
    // The page leaves alone a drop that is taken here.
    dialog.addEventListener("dragover", (event) => event.preventDefault());
    dialog.addEventListener("drop", (event) => {
      event.preventDefault();
      this.add([...(event.dataTransfer?.files ?? [])]);
    });
    dialog.addEventListener("close", () => this.converter.stop());
    this.showProgress();
    this.choose.focus();
  }

  private get choices(): ConvertChoices {
    return { size: this.size.value.trim(), colors: this.colors.value.trim(), square: this.square.checked };
  }

  private get results(): File[] {
    return this.cards.flatMap((card) => card.result ?? []);
  }

  private add(files: File[]): void {
    for (const file of files) {
      const card: Card = new Card(file, () => this.remove(card));
      this.cards.push(card);
      this.list.append(card.element);
    }
    this.update();
  }

  private remove(card: Card): void {
    this.cards = this.cards.filter((other) => other !== card);
    card.element.remove();
    this.choose.focus({ preventScroll: true });
    this.update();
  }

  private choicesChanged(): void {
    this.revision++;
    for (const card of this.cards) card.wait();
    this.showProgress();
    clearTimeout(this.typing);
    this.typing = setTimeout(() => this.update(), TYPING_PAUSE_MS);
  }

  private async update(): Promise<void> {
    const revision = ++this.revision;
    const isCurrent = () => revision === this.revision;
    this.showProgress();
    const problem = await this.convertWaiting(isCurrent).catch(messageOf);
    if (problem && isCurrent()) fill(this.status, h("span", { class: "error" }, problem));
  }

  /** Resolves with what is wrong with the choices, if anything is. */
  private async convertWaiting(isCurrent: () => boolean): Promise<string | undefined> {
    const { converter, choices } = this;
    const cards = [...this.cards];
    const objection = await converter.call("convertObjection", choices);
    if (objection) return objection;
    const names = await converter.call(
      "convertNames",
      cards.map(({ file }) => file.name),
    );
    for (const [index, card] of cards.entries()) {
      if (!isCurrent()) break;
      // Another image of its name may have come or gone.
      if (card.result && card.result.name !== names[index]) card.wait();
      if (!card.isWaiting) continue;
      const outcome = await converter.convert(card.file, choices).catch(messageOf);
      if (!isCurrent()) break;
      if (typeof outcome === "string") card.refuse(outcome);
      else card.show(names[index], outcome);
      this.showProgress();
    }
    return undefined;
  }

  private showProgress(): void {
    const waiting = this.cards.filter((card) => card.isWaiting).length;
    const ready = this.results.length;
    const refused = this.cards.length - waiting - ready;
    const isEmpty = this.cards.length === 0;
    this.save.hidden = this.cards.length < 2;
    this.save.disabled = waiting > 0 || ready === 0;
    this.choose.classList.toggle("primary", isEmpty);
    this.status.classList.toggle("convert-empty", isEmpty);
    if (isEmpty) fill(this.status, "Drop images here: PNG, JPEG, WebP, GIF, BMP, TGA or XPM.");
    else if (waiting > 0) fill(this.status, `Converting ${count(waiting, "image")}…`);
    else
      fill(
        this.status,
        `${count(ready, "XPM")} ready.`,
        refused > 0 && ` ${count(refused, "file")} refused.`,
      );
  }

  private downloadAll(): Promise<void> {
    return downloadZip("textures", new Map(this.results.map((file) => [file.name, fileOf(file)])));
  }
}

export function showConverter(): void {
  new ConvertDialog().open();
}
