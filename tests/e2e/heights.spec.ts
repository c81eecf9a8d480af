// The editor's height tools, by mouse, keyboard and touch, and what becomes of heights elsewhere in the page.

import { Fingers } from "./support/devices.ts";
import { Editor, stranger, WIDE } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { cub } from "./support/maps.ts";

test.use({ viewport: WIDE });

const HALL = ["11111111", "1E000001", "10000001", "11111111"];

async function expectCell(editor: Editor, cell: [number, number], words: string): Promise<void> {
  await editor.pointOf(cell);
  await expect(editor.page.locator(".grid-status")).toContainText(words);
}

test("stairs to a gallery, a pit and a tower are drawn, undone, kept, shared and climbed", async ({
  page,
  browser,
  watch,
}) => {
  const editor = new Editor(page);
  await editor.edit(cub(HALL));
  await editor.tool("Raise");
  await page.getByLabel("By", { exact: true }).fill("1");
  await editor.drag([5, 1], [6, 2]);
  await editor.tool("Stairs");
  await editor.drag([3, 1], [5, 1]);
  await expect(page.getByText("To rise by 1, drag over 5 cells")).toBeVisible();
  await editor.button("Undo").click();
  await expectCell(editor, [4, 1], "level 0 ");
  await editor.drag([1, 1], [5, 1]);
  await editor.grid.press("j");
  await editor.drag([2, 2]);
  await editor.grid.press("o");
  await editor.button("More").click();
  await editor.drag([0, 0]);
  await editor.expectAccessible();
  await editor.brush("Wall").click();
  await editor.drag([-1, -1]);
  await editor.saved();

  await page.reload();
  await editor.screen("editor");
  await expectCell(editor, [4, 2], "level 0.5 · roof 1.5");
  await expectCell(editor, [3, 3], "level -1 · roof 1");
  await expectCell(editor, [1, 1], "top 2.25");

  const friend = await stranger(browser, page, watch);
  await friend.open(await editor.shareLink());
  await friend.screen("playing");
  await friend.hold("KeyW", ({ x }) => x > 7);
});

test("a brush takes heights, and the export and the explainer say what they leave out", async ({ page }) => {
  const editor = new Editor(page);
  await editor.edit(cub(HALL));
  await editor.brush("New brush").click();
  await page.getByRole("dialog").getByRole("button", { name: "Wall", exact: true }).click();
  await editor.button("No picture of its own").click();
  await editor.button("Edit brush").click();
  await page.getByText("Heights", { exact: true }).click();
  await page.getByLabel("Top", { exact: true }).fill("0.5");
  await editor.button("Done").click();
  await editor.drag([3, 1]);
  await expectCell(editor, [3, 1], "top 0.5");
  await editor.button(/^Export/).click();
  await expect(page.getByText("Heights are left out")).toBeVisible();
  const files = await editor.downloadZip(editor.button("Download zip"));
  expect(files["maps/test.cub"]).toContain("1E010001");
  expect(files["maps/test_bonus.cub"]).toContain("DEF w wall height=0.5");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await editor.screen("playing");
  await editor.pause();
  await editor.button("See how it works").click();
  await expect(page.getByText("follows the flat grid")).toBeVisible();
  await expect(page.locator(".explainer tbody td:last-child").last()).toHaveText("3, 1");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a finger draws stairs", async ({ page }) => {
    const editor = new Editor(page);
    await editor.edit(cub(HALL));
    await editor.tool("Stairs");
    const fingers = await Fingers.on(page);
    const [foot, head] = [await editor.pointOf([2, 1]), await editor.pointOf([5, 2])];
    await fingers.at(0, ...foot);
    await fingers.at(0, ...head);
    await fingers.lift(0);
    await expectCell(editor, [5, 1], "level 0.75");
  });
});
