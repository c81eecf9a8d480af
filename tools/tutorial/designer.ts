// The editor's controls, as the verbs of a level designer. Nothing here touches a map's text.

import { fileURLToPath } from "node:url";
import { type Cell, Editor } from "../../tests/e2e/support/editor.ts";
import { expect } from "../../tests/e2e/support/fixtures.ts";

/** A picture field takes a built-in picture, such as "medina/palm", or a file of art/. */
type Value = string | boolean | { picture: string };
type Values = Record<string, Value>;

/** "1,2 3,4" is two cells. */
export const cellsOf = (text: string) => text.split(" ").map((cell) => cell.split(",").map(Number) as Cell);

export class Designer extends Editor {
  private readonly dialog = this.page.getByRole("dialog").last();

  /** Fills in the form that is open, by its labels. */
  async fill(values: Values): Promise<void> {
    for (const [label, value] of Object.entries(values)) {
      const isArt = typeof value === "object";
      const control = isArt
        ? this.dialog.locator(`[role=group][aria-label="${label}"] button`).last()
        : this.dialog.getByLabel(label, { exact: true });
      const fold = this.dialog
        .locator("details:not([open])")
        .filter({ has: this.page.getByText(label, { exact: true }) });
      if (await fold.count()) await fold.locator("summary").click();
      if (isArt) {
        await control.click();
        await this.pick(value.picture);
      } else if (typeof value === "boolean") await control.setChecked(value);
      else if (await control.evaluate((element) => element.matches("select")))
        await control.selectOption(value);
      else {
        await control.fill(value);
        await control.blur();
      }
    }
  }

  async done(): Promise<void> {
    await this.button("Done").click();
  }

  /** Chooses in the picker that is open. */
  async pick(name: string): Promise<void> {
    const picker = this.page.locator("dialog.art-picker");
    if (name.endsWith(".svg")) {
      const chooser = this.page.waitForEvent("filechooser");
      await this.button("Add a file").click();
      await (await chooser).setFiles(fileURLToPath(new URL(`art/${name}`, import.meta.url)));
    } else if (name.includes("/")) {
      await picker.getByLabel("Search").fill(name);
      await picker.getByTitle(`textures/${name}.xpm`).click();
    } else await picker.getByRole("button", { name, exact: true }).click();
    await expect(picker).toHaveCount(0);
  }

  async surface(label: string, picture: string): Promise<void> {
    await this.page.getByRole("group", { name: "Surfaces" }).getByRole("button", { name: label }).click();
    await this.pick(picture);
  }

  /** The new brush is then the chosen one. `picture` is for a preset that asks for one. */
  async newBrush(preset: string, picture?: string): Promise<void> {
    await this.brush("New brush").click();
    await this.dialog.getByRole("button", { name: preset, exact: true }).click();
    if (picture) await this.pick(picture);
    await expect(this.page.locator(".presets")).toHaveCount(0);
  }

  async editBrush(values: Values): Promise<void> {
    await this.button("Edit brush").click();
    await this.fill(values);
    await this.done();
  }

  /** Clicks each cell with the pencil. */
  async put(cells: string): Promise<void> {
    await this.tool("Pencil");
    for (const cell of cellsOf(cells)) await this.drag(cell);
  }

  async place(preset: string, cells: string): Promise<void> {
    await this.newBrush(preset);
    await this.put(cells);
  }

  async stroke(tool: string, ends: string): Promise<void> {
    await this.tool(tool);
    await this.drag(...cellsOf(ends));
  }

  /** Sets the number in the bar of Raise, Lower or Roof first. */
  async height(tool: string, amount: number, ends: string): Promise<void> {
    await this.tool(tool);
    await this.page.getByRole("spinbutton", { name: tool === "Roof" ? "Height" : "By" }).fill(`${amount}`);
    await this.drag(...cellsOf(ends));
  }

  async select(ends: string): Promise<void> {
    await this.tool("Select");
    await this.grid.press("Escape");
    await this.drag(...cellsOf(ends));
  }

  /** `effect` answers "What happens here?". */
  async wire(path: string, effect?: string, values: Values = {}): Promise<void> {
    await this.tool("Wire");
    await this.drag(...cellsOf(path));
    if (!effect) return;
    await this.dialog.getByRole("radio", { name: effect }).check();
    for (const [label, value] of Object.entries(values))
      await this.dialog.locator(".wire-value").getByLabel(label).fill(`${value}`);
    await this.button("Wire it").click();
  }

  async wireOptions(values: Values): Promise<void> {
    await this.button("Options").click();
    await this.fill(values);
    await this.done();
  }

  async levelSettings(values: Values): Promise<void> {
    await this.button("Level settings").click();
    await this.fill(values);
    await this.done();
  }

  async openLevel(number: number): Promise<void> {
    await this.button(/^Levels/).click();
    await this.dialog
      .locator("button.level")
      .nth(number - 1)
      .click();
    await expect(this.button(/^Levels/)).toContainText(`${number}/`);
  }

  /** Stands the 3D view on one cell, facing another, and shows the whole map. */
  async look(ends: string): Promise<void> {
    await this.button("Show the whole map").click();
    await this.stroke("Look", ends);
  }

  async zoomOut(steps: number): Promise<void> {
    await this.button("Zoom out").click({ clickCount: steps });
  }
}
