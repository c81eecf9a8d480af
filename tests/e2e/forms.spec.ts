// The editor's forms: brushes, levels, the game and its files, with no map text typed.

import type { Page } from "@playwright/test";
import { Editor, WIDE } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { cub, xpm } from "./support/maps.ts";

test.use({ viewport: WIDE });

const field = (page: Page, label: string) => page.getByRole("dialog").getByLabel(label, { exact: true });
const levels = (page: Page) => page.getByRole("list", { name: "Levels" }).locator(".level b + span");

const chooseFile = (editor: Editor, trigger: string, name: string, content: string) =>
  editor.choose(trigger, { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

async function projectFiles(editor: Editor, name: string): Promise<Record<string, string>> {
  await editor.saved();
  await editor.button("Back to the front page").click();
  return editor.downloadZip(editor.button(`Download ${name}`));
}

test("a brush's form changes its line, and a picture is replaced and removed with its uses", async ({
  page,
}) => {
  const editor = new Editor(page);
  await editor.edit(cub(["11111", "10g01", "10N01", "11111"], "DEF g  Enemy patrol   health=5"));
  const expectLine = (line: string) => expect.poll(() => editor.lines()).toContain(line);
  await editor.brush("Patrol").dblclick();
  await expect(field(page, "Health")).toHaveValue("5");
  await field(page, "Health").fill("0");
  await field(page, "Name").fill("Kim's guard");
  await field(page, "Name").blur();
  await field(page, "Drops").selectOption("Red key");
  await editor.button(/^Picture:/).click();
  await chooseFile(editor, "Add a file", "guard.xpm", xpm("#c04080"));
  const rest = 'health=5 name="Kim\'s guard" drop=red clear=auto';
  await expectLine(`DEF g  Enemy patrol textures/guard.xpm   ${rest}`);
  await editor.expectAccessible();
  await editor.button("Done").click();

  await editor.button(/^Levels/).click();
  await editor.button("Pictures and sounds").click();
  await expect(page.getByText("Used for the brush “Kim's guard”")).toBeVisible();
  await chooseFile(editor, "Replace guard.xpm", "new.XPM", xpm("#40c080"));
  await expectLine(`DEF g  Enemy patrol textures/guard.XPM   ${rest}`);
  await editor.button("Remove guard.XPM").click();
  await editor.button("Remove").click();
  await expectLine('DEF g  Enemy patrol   health=5 name="Kim\'s guard" drop=red');
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(editor.button("Remove guard.XPM")).toBeVisible();
  await page.keyboard.press("Escape");

  await editor.button("Edit brush").click();
  await editor.button("Delete").click();
  await page
    .getByRole("dialog", { name: /^Delete/ })
    .getByRole("button", { name: "Delete" })
    .click();
  await editor.expectRows("11111", "10001", "10N01", "11111");
});

test("a map becomes a game, whose levels are renamed, moved and deleted in one history", async ({ page }) => {
  const editor = new Editor(page);
  await editor.makeMap();
  await editor.button(/^Levels/).click();
  await editor.button("Add a level").click();
  await editor.button("Add a level").click();
  await expect(levels(page)).toHaveText(["map", "Level 2", "Level 3"]);
  await editor.expectAccessible();
  await page.keyboard.press("Escape");

  await editor.brush("Exit").dblclick();
  await field(page, "Leads to").selectOption("Level 2");
  await field(page, "Use in all levels").check();
  await editor.button("Done").click();
  await editor.button("Level settings").click();
  await field(page, "Story before it").fill('Say "when".\nIt is late.');
  await editor.button("Game settings").click();
  await field(page, "Title").fill("Night");
  await field(page, "Weapons").check();
  await editor.button("Done").click();

  await editor.button(/^Levels/).click();
  await editor.button("Rename Level 2").click();
  await page.getByLabel("Name", { exact: true }).fill("The Café");
  await editor.button("Save").click();
  await editor.button("Move Level 3").press("ArrowUp");
  await expect(levels(page)).toHaveText(["map", "Level 3", "The Café"]);
  await editor.button("Move The Café").dragTo(editor.button("Move map"), { targetPosition: { x: 9, y: 2 } });
  await editor.button("Delete Level 3").click();
  await expect(levels(page)).toHaveText(["The Café", "map"]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(editor.button(/^Levels/)).toContainText("3/3 Level 3");

  await editor.saved();
  await editor.button("Play").click();
  await editor.screen("playing");
  await page.reload();
  await editor.screen("editor");
  const files = await projectFiles(editor, "Night");
  await expect(page.locator("#my-maps li")).toContainText("Game · 3 levels");
  expect(Object.keys(files).sort()).toEqual(["game.cubcast", "level-3.cub", "map.cub", "the-cafe.cub"]);
  expect(files["game.cubcast"].split("\n")).toEqual([
    "NAME Night",
    "LEVEL the-cafe.cub",
    "LEVEL map.cub",
    "LEVEL level-3.cub story='| Say \"when\". | It is late.'",
    "CARRY weapons",
    "DEF X exit next=the-cafe.cub",
    "",
  ]);
});

test("the game among the templates has no faults, every enemy has a brush, and it plays from its story", async ({
  page,
}) => {
  const editor = new Editor(page);
  await editor.open();
  await editor.button("Make a map").click();
  await expect(page.locator(".template-picture img")).toHaveCount(2);
  await editor.button(/^A game of three levels/).click();
  for (const index of [1, 2, 0]) {
    await editor.button(/^Levels/).click();
    await levels(page).nth(index).click();
    await expect(editor.button(/^Levels/)).toContainText(`${index + 1}/3`);
    await expect(editor.problems).toContainText("Ready to play");
  }
  await expect(editor.button("Undo")).toBeDisabled();
  await editor.brush("Thrower").dblclick();
  const kinds = await field(page, "Behaves as").locator("option").allTextContents();
  await editor.button("Done").click();
  await editor.brush("New brush").click();
  expect(await page.locator(".presets button").allTextContents()).toEqual(expect.arrayContaining(kinds));
  await page.keyboard.press("Escape");
  await editor.button(/^Levels/).click();
  await editor.button("Play the whole game").click();
  await editor.screen("intro");
});
