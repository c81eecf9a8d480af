// The level of the day.

import { expect, test } from "./support/fixtures.ts";

test("the level of the day follows UTC, has a short link, and stays out of My maps", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime("2027-01-03T23:30:00-05:00");
  await game.open();
  await game.button("Today's level").click();
  await game.screen("playing");
  expect((await game.state()).map).toBe("2027-01-04.cub");

  await game.open("./?day");
  await game.screen("playing");
  expect((await game.state()).map).toBe("2027-01-04.cub");

  await game.open("./?day=2026-12-25");
  await game.screen("playing");
  await page.keyboard.press("Escape");
  await game.button("Share").click();
  await expect(page.locator(".share-text").first()).toHaveValue(/\/\?day=2026-12-25$/);

  await game.open("./?day=2027-02-30");
  await expect(page.getByRole("alert")).toContainText("“2027-02-30” is not a date");
  await expect(page.locator("#my-maps")).not.toBeEmpty();
  await expect(page.locator("#my-maps .card")).toHaveCount(0);
});
