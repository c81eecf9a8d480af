// "See how it works": the plan, and the numbers of the ray that is pointed at.

import { expect, test } from "./support/fixtures.ts";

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
