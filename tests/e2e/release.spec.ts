// What release 1.0.0 stored still opens. That release made the fixtures, so they never change.

import { readFileSync } from "node:fs";
import { Editor, WIDE } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";

test.use({ viewport: WIDE });

const fixture = (name: string) => readFileSync(`tests/e2e/fixtures/${name}`, "utf8").trim();

/** Runs in the page. The JSON has all of localStorage and IndexedDB, with a tag on each value that JSON lacks. */
async function restoreStorage(json: string): Promise<void> {
  const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stored = JSON.parse(json, (_, value) => {
    if (value.$blob) return new Blob([bytesOf(value.$blob)], { type: value.type });
    if (value.$bytes) return bytesOf(value.$bytes);
    return value.$map ? new Map(Object.entries(value.$map)) : value;
  });
  Object.assign(localStorage, stored.localStorage);
  for (const { name, store, records } of stored.databases) {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => {
      const created = request.result.createObjectStore(store);
      for (const { key, value } of records) created.put(value, key);
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
  }
}

test("a profile keeps its maps, settings, progress, best times and ghosts", async ({ page }) => {
  const editor = new Editor(page);
  await page.route("**/blank.html", (route) =>
    route.fulfill({ body: '<link rel="icon" href="data:,">', contentType: "text/html" }),
  );
  await page.goto("blank.html");
  await page.evaluate(restoreStorage, fixture("storage-1.json"));

  await editor.open();
  await expect(editor.myMaps()).toHaveText(["corridor", "My map"]);
  await expect(page.locator("#my-maps img")).toHaveCount(2);
  await editor.button("Settings").click();
  await expect(page.getByLabel("Field of view")).toHaveValue("100");
  await expect(page.getByLabel("Mute")).toBeChecked();
  await editor.button("Done").click();

  // The stored best is in the easier mode, and the stored key for forward is I.
  await editor.myMaps().first().click();
  await editor.until(({ racing, tick, width }) => racing && tick > 290 && width === WIDE.width / 2);
  await editor.hold("KeyI", ({ screen }) => screen === "won");
  await expect(page.getByRole("dialog")).toContainText(/easier mode.*Best0:04\.77/);

  await editor.button("Quit").click();
  await editor.button("Edit My map").click();
  await expect(editor.textBox).toContainText("# drawn in 1.0.0");
  await expect(editor.problems).toContainText("Ready to play");
  await editor.button("Back to the front page").click();
  await editor.button("Continue").click();
  await editor.until(({ map }) => map === "medina-2.cub");
});

test("a link with a run is watched to the same end", async ({ game, page }) => {
  await game.open(`./#${fixture("run-link-1.txt")}`);
  await game.button("Watch it").click();
  await game.screen("won");
  expect(await game.state()).toMatchObject({ map: "corridor.cub", tick: 259, watching: true });
  await expect(page.getByRole("alert")).toHaveCount(0);
});
