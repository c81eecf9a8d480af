// "See how it works": the plan, and the numbers of the ray that is pointed at.

import { expect, test } from "./support/fixtures.ts";
import { cub } from "./support/maps.ts";

test.use({ viewport: { width: 960, height: 540 } });

test("pointing at a column shows that ray's steps, and they follow the player", async ({ game, page }) => {
  await game.open();
  await game.play();
  await game.pause();
  await game.button("See how it works").click();
  await game.screen("playing");
  const aside = page.getByRole("complementary", { name: "How it works" });
  const fact = (name: string) => aside.locator("dl div").filter({ hasText: name }).locator("dd");
  const cells = aside.locator("tbody td:last-child");
  const { x = 0, width = 0 } = (await page.locator("#canvas").boundingBox()) ?? {};
  expect(x + width).toBeLessThanOrEqual(((await aside.boundingBox())?.x ?? 0) + 1);

  await page.mouse.move(width * 0.52, 300);
  await expect(cells).toHaveText(["3, 2", "3, 1", "3, 0"]);
  await expect(fact("Perpendicular distance")).toHaveText("2.500");
  await expect(fact("Texture column")).toHaveText("1 of 2");

  // Another column of the same flat wall is as far, which is why there is no fish-eye.
  await page.mouse.move(width * 0.1, 300);
  await expect(cells.last()).toHaveText("2, 0");
  await expect(cells).toHaveCount(4);
  await expect(fact("Perpendicular distance")).toHaveText("2.500");
  await game.expectAccessible();

  await game.hold("KeyW", ({ y }) => y < 1.3);
  await expect(fact("Perpendicular distance")).toHaveText(/^0\.2/);

  await game.button("Hide how it works").click();
  await expect(aside).toHaveCount(0);
  await expect(page.locator("#canvas")).toBeFocused();
});

test("the numbers follow from the inputs shown, and the plan follows a pushed wall", async ({
  game,
  page,
}) => {
  await game.open();
  await game.play(cub(["11111", "10001", "10001", "10001", "11s11", "10N01", "11111"], "DEF s secret"));
  await game.pause();
  await game.button("See how it works").click();
  const aside = page.getByRole("complementary", { name: "How it works" });
  await aside.getByRole("slider").fill("0.6");
  const numbers = async (name: string) => {
    const text = await aside
      .locator("dl div")
      .filter({ hasText: new RegExp(`^${name}`) })
      .locator("dd")
      .innerText();
    return text.split(",").map(Number.parseFloat);
  };
  const [column, width] = ((await aside.getByText(/^Column/).innerText()).match(/\d+/g) ?? []).map(Number);
  const [[fov], [, gazeY], [planeX], [rayX]] = await Promise.all(
    ["Field of view", "Gaze", "Camera plane", "Ray direction"].map(numbers),
  );
  expect(await numbers("Position")).toEqual([2.5, 5.5]);
  expect(planeX).toBeCloseTo(-gazeY * Math.tan((fov * Math.PI) / 360), 2);
  expect(rayX).toBeCloseTo(planeX * ((2 * column + 1) / width - 1), 2);

  // The plan is seven cells high, and centred between the player and the hit.
  const isWallAt = (cells: number) =>
    aside.locator("canvas").evaluate((canvas: HTMLCanvasElement, down) => {
      const cell = Math.min(canvas.width, canvas.height) / 7;
      const at = [canvas.width / 2 - 0.4 * cell, canvas.height / 2 + down * cell] as const;
      return (canvas.getContext("2d")?.getImageData(...at, 1, 1).data[2] ?? 0) > 120;
    }, cells);
  await aside.getByRole("slider").fill("0.5");
  await expect.poll(() => isWallAt(-1.05)).toBe(true);
  await page.locator("#canvas").press("Space");
  await expect.poll(() => numbers("Perpendicular distance")).toEqual([2.5]);
  await expect.poll(async () => [await isWallAt(0.25), await isWallAt(-1.75)]).toEqual([false, true]);
});
