// Keeps a page on the coarse drafts of the built-in pictures, or waits until it has left them.

import type { Page } from "@playwright/test";

/** Holds back every package but the drafts. Returns what lets them through. */
export async function holdWholePictures(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/builtin\/(?!draft-).*\.pack$/, (route) => released.then(() => route.continue()));
  return release;
}

/** Call it while a map is open. */
export async function wholePictures(page: Page): Promise<void> {
  await page.waitForFunction(() => performance.getEntriesByType("mark").at(-1)?.name !== "drafts");
}

/** The status message, without the progress bar that is up while the whole pictures are put in. */
export const toast = (page: Page) => page.getByRole("status").and(page.locator(":not(.job)"));
