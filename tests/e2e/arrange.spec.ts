// The editor's Select and Wire tools, by mouse, keyboard and touch.

import { Fingers } from "./support/devices.ts";
import { Editor, WIDE } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { cub } from "./support/maps.ts";

test.use({ viewport: WIDE });

const WALL = "11111111";
const HALL = [WALL, "1EG00001", "1000D001", "10000001", WALL];

test("a selection passes over things, turns, is pasted and is undone step by step", async ({ page }) => {
  const editor = new Editor(page);
  const expectInside = (...rows: string[]) => editor.expectRows(WALL, ...rows, WALL);
  await editor.edit(cub(HALL));
  await editor.tool("Select");
  await editor.drag([1, 1], [2, 1]);
  await editor.drag([1, 1], [3, 2]);
  await expectInside("10000001", "100EG001", "10000001");
  await page.keyboard.press("Shift+ArrowUp");
  await expectInside("100EG001", "1000D001", "10000001");
  await editor.button("Turn right").click();
  await expectInside("100S0001", "100GD001", "10000001");
  await editor.button("Undo").click();
  await editor.button("Mirror left to right").click();
  await expectInside("100GW001", "1000D001", "10000001");
  await editor.expectAccessible();

  await page.keyboard.press("Control+C");
  await page.keyboard.press("Control+V");
  await page.keyboard.press("e");
  await editor.drag([6, 2]);
  await expectInside("100GW001", "1000D0G1", "10000001");
  await page.keyboard.press("Delete");
  await expectInside("100GW001", "1000D001", "10000001");
});

test("a wire is dragged, given options, warned of, played and removed", async ({ page }) => {
  const editor = new Editor(page);
  const rows = ["1111111", "1E00D01", "1111111"];
  await editor.edit(cub(rows));
  await editor.tool("Wire");
  await editor.drag([2, 1], [4, 1]);
  await editor.button("Options").click();
  await page.getByLabel("Delay, in seconds").fill("0.25");
  await editor.expectAccessible();
  await editor.button("Done").click();
  expect(await editor.lines()).toEqual(
    expect.arrayContaining(["DEF a trigger fires=door1 delay=0.25", "DEF b door tag=door1", "1Ea0b01"]),
  );

  await editor.brush("Floor").first().click();
  await editor.drag([2, 1]);
  await editor.problems.getByRole("button", { name: "Show" }).click();
  await expect(page.locator(".grid-status")).toContainText(/^4, 1 .*nothing in the grid fires/);
  await editor.button("Undo").click();

  await page.getByRole("button", { name: "Play", exact: true }).click();
  await editor.screen("playing");
  await editor.hold("KeyW", ({ x }) => x > 5);
  await editor.pause();
  await editor.button("Back to the editor").click();
  await editor.tool("Wire");
  await editor.drag([3, 1]);
  await editor.button("Remove").click();
  await editor.expectRows(...rows);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a finger selects floor, and wires a wall to make it a lift", async ({ page }) => {
    const editor = new Editor(page);
    await editor.edit(cub(HALL));
    const fingers = await Fingers.on(page);
    const swipe = async (...cells: [number, number][]) => {
      const points = [await editor.pointOf(cells[0]), await editor.pointOf(cells[1])];
      for (const point of points) await fingers.at(0, ...point);
      await fingers.lift(0);
    };
    await editor.tool("Select");
    await swipe([5, 1], [6, 2]);
    await editor.tool("Wire");
    await swipe([3, 0], [6, 1]);
    await editor.button("Wire it").click();
    await editor.button("Text").click();
    await editor.expectRows("111a1111", "1EG00bb1", "1000Dbb1", "10000001", WALL);
    expect(await editor.lines()).toContain("DEF b floor to=1 tag=floor1");
  });
});
