// My maps, and every way in which work could be lost.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { Editor, stranger, WIDE } from "./support/editor.ts";
import { expect, test, zip } from "./support/fixtures.ts";
import { cub, ROOM, xpm } from "./support/maps.ts";

test.use({ viewport: WIDE });

async function dropAndQuit(editor: Editor, text = cub()): Promise<void> {
  await editor.play(text);
  await editor.pause();
  await editor.button("Quit").click();
}

async function write(editor: Editor, comment: string): Promise<void> {
  await editor.textBox.press("ControlOrMeta+Home");
  await editor.page.keyboard.insertText(`# ${comment}\n`);
}

const importZip = (editor: Editor, buffer: Buffer) =>
  editor.choose("Import", { name: "library.zip", mimeType: "application/zip", buffer });

/** From now on, storage takes a save's files and then runs out of room for its entry. */
function fillStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (value.digests) throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
}

test("what was dropped stays, with a picture; a repeated name replaces nothing", async ({ page }) => {
  const editor = new Editor(page);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(Object.assign(window, { askedToPersist: true }));
  });
  await editor.open();
  await dropAndQuit(editor);
  await dropAndQuit(editor);
  await dropAndQuit(editor, cub(ROOM.with(3, "100S001")));
  await expect(editor.myMaps()).toHaveText(["test (2)", "test"]);
  expect(await page.evaluate("askedToPersist")).toBe(true);

  await editor.open();
  await expect(page.locator("#my-maps img")).toHaveCount(2);
  await editor.expectAccessible();
  await editor.myMaps().last().click();
  await editor.screen("playing");
  await expect.poll(() => editor.pixel()).toEqual([255, 0, 0]);
});

test("a texture is kept whatever its name, and sources are not", async ({ page }) => {
  const editor = new Editor(page);
  const text = cub().replaceAll(/\w+\.xpm/g, "wall.xpm42");
  await editor.open();
  await editor.play(text, "test.cub", { "wall.xpm42": xpm("#ff0000"), "main.c": "int main;" });
  await editor.pause();
  await editor.button("Quit").click();
  const files = await editor.downloadZip(editor.button("Download test"));
  expect(files).toEqual({
    "test.cub": text,
    "wall.xpm42": xpm("#ff0000"),
    "evidence.cubcast": "cubcast evidence 1\n",
  });
});

test("rename, duplicate, and delete with undo", async ({ page }) => {
  const editor = new Editor(page);
  await editor.open();
  await dropAndQuit(editor);
  await editor.button("Rename test").click();
  await page.getByLabel("Name", { exact: true }).fill("<i>Cellar</i>");
  await editor.expectAccessible();
  await page.keyboard.press("Enter");
  await editor.button("Duplicate <i>Cellar</i>").click();
  await expect(editor.myMaps()).toHaveText(["<i>Cellar</i> (2)", "<i>Cellar</i>"]);

  await editor.button("Delete <i>Cellar</i>").click();
  await expect(editor.myMaps()).toHaveText(["<i>Cellar</i> (2)"]);
  await editor.button("Undo").click();
  await expect(editor.myMaps()).toHaveCount(2);
  await editor.open();
  await page.getByText("<i>Cellar</i>", { exact: true }).click();
  await expect.poll(() => editor.pixel()).toEqual([255, 0, 0]);
});

test("everything goes out as one zip, and comes back in another browser", async ({
  page,
  browser,
  watch,
}) => {
  const editor = new Editor(page);
  await editor.makeMap();
  await write(editor, "mine");
  await editor.saved();
  await editor.button("Back to the front page").click();
  await dropAndQuit(editor);
  await expect(editor.myMaps()).toHaveText(["test", "My map"]);
  const exported = await editor.download(editor.button("Export all"));

  const other = await stranger(browser, page, watch);
  await other.open(page.url());
  await importZip(other, exported);
  await expect(other.myMaps()).toHaveText(["test", "My map"]);
  await importZip(other, exported);
  await expect(other.page.getByText("already holds all")).toBeVisible();
  await other.button("Edit My map").click();
  await expect(other.textBox).toContainText("# mine");
  await other.page.context().close();
});

test("an export of version 1 opens; a newer or damaged one says so", async ({ page }) => {
  const editor = new Editor(page);
  await editor.open();
  await importZip(editor, zip({ "cubcast-library.json": '{"version": 2}' }));
  await expect(page.getByRole("alert")).toContainText("newer version");
  await importZip(editor, zip({ "cubcast-library.json": '{"version": 1, "projects": [7]}' }));
  await expect(page.getByRole("alert").last()).toContainText("damaged");
  await importZip(editor, readFileSync("tests/e2e/fixtures/library-1.zip"));
  await expect(editor.myMaps()).toHaveText(["first"]);
  await editor.myMaps().click();
  await expect.poll(() => editor.pixel()).toEqual([255, 0, 0]);
});

test("a reload comes back to the draft, and two tabs each keep their version", async ({ page, context }) => {
  const first = new Editor(page);
  await first.makeMap();
  await write(first, "both");
  await first.saved();
  await page.reload();
  await expect(first.textBox).toContainText("# both");

  const second = new Editor(await context.newPage());
  await second.open(page.url());
  await write(second, "second");
  await second.saved();
  await page.bringToFront();
  await write(first, "first");
  await expect(page.getByText("your version is now “My map (2)”")).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("My map (2)");

  await second.page.bringToFront();
  await second.page.reload();
  await expect.poll(async () => (await second.lines()).slice(0, 2)).toEqual(["# second", "# both"]);
  await second.button("Back to the front page").click();
  await second.button("Edit My map (2)").click();
  await expect.poll(async () => (await second.lines()).slice(0, 2)).toEqual(["# first", "# both"]);
});

test("a tab that is killed during a save loses nothing saved before", async ({ page, context }) => {
  const editor = new Editor(page);
  await editor.makeMap();
  await write(editor, "before");
  await editor.saved();
  const address = page.url();
  // The next save writes its file and then never ends.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      const spin = () => this.count().addEventListener("success", spin);
      spin();
      Object.assign(window, { writing: true });
      return put.call(this, value, key);
    };
  });
  await write(editor, "during");
  await page.waitForFunction(() => "writing" in window);
  await page.close();

  const again = new Editor(await context.newPage());
  await again.open(address);
  await expect.poll(async () => (await again.lines())[0]).toBe("# before");
});

test("full storage is reported, and neither a link nor a closing tab takes the work unasked", async ({
  page,
}) => {
  const editor = new Editor(page);
  await editor.makeMap();
  await write(editor, "stored");
  await editor.saved();
  await fillStorage(page);
  await write(editor, "refused");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(editor.button("Not saved: download")).toBeVisible();
  const warns = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await warns()).toBe(true);

  await page.evaluate(
    (hash) => location.assign(`#${hash}`),
    readFileSync("tests/e2e/fixtures/link-1.txt", "utf8").trim(),
  );
  await expect(page.getByRole("dialog", { name: "You have unsaved work" })).toBeVisible();
  const files = await editor.downloadZip(editor.button("Download it first"));
  expect(files["map.cub"]).toMatch(/^# refused\n# stored\n/);
  await editor.until(({ map, screen }) => map === "first.cub" && screen === "playing");
  expect(await warns()).toBe(false);
  await editor.pause();
  await editor.button("Quit").click();
  await expect(page.getByText("Not saved", { exact: true })).toHaveCount(2);
  await editor.expectAccessible();

  await editor.open();
  await editor.button("Edit My map").click();
  await expect.poll(async () => (await editor.lines())[0]).toBe("# stored");
});

test("with storage blocked, the game plays and offers the download", async ({ page }) => {
  const editor = new Editor(page);
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await editor.open();
  await expect(page.getByRole("region", { name: "My maps" })).toContainText("does not let the page store");
  await editor.play();
  await expect(page.getByRole("alert")).toContainText("does not let the page store");
  expect((await editor.downloadZip(editor.button("Download it")))["test.cub"]).toBe(cub());
});

test("a library of a newer version is left alone", async ({ page }) => {
  const editor = new Editor(page);
  const stored = (version?: number) =>
    page.evaluate(async (version) => {
      const done = <Value>(request: IDBRequest<Value>) =>
        new Promise<Value>((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const store = (await done(indexedDB.open("cubcast-library")))
        .transaction("library", "readwrite")
        .objectStore("library");
      if (version) store.put(version, "version");
      return done(store.getAll());
    }, version);
  await editor.open();
  await expect(page.getByText("stay here, in this browser")).toBeVisible();
  await stored(2);
  await editor.play();
  await expect(page.getByRole("alert")).toContainText("newer version");
  expect(await stored()).toEqual([2]);
});

test("an export that is dropped on the page is imported", async ({ page }) => {
  const editor = new Editor(page);
  await editor.open();
  await editor.upload({ "cubcast-library.zip": readFileSync("tests/e2e/fixtures/library-1.zip") });
  await expect(page.getByText("Added 1 project")).toBeVisible();
  await expect(editor.myMaps()).toHaveText(["first"]);
});

test("where storage may be cleared, a map with no other copy says so until it is saved", async ({ page }) => {
  const editor = new Editor(page);
  await page.addInitScript(() => {
    navigator.storage.persisted = async () => Boolean(sessionStorage.persistent);
  });
  await editor.makeMap();
  await write(editor, "mine");
  await editor.saved();
  await editor.button("Back to the front page").click();
  await dropAndQuit(editor);
  const marked = page.locator("#my-maps li").filter({ hasText: "No copy elsewhere" }).locator("strong");
  await expect(marked).toHaveText(["My map"]);
  await editor.expectAccessible();

  for (const persistent of ["yes", ""]) {
    await page.evaluate((value) => sessionStorage.setItem("persistent", value), persistent);
    await editor.open();
    await expect(editor.myMaps()).toHaveCount(2);
    await expect(marked).toHaveCount(persistent ? 0 : 1);
  }
  expect((await editor.downloadZip(editor.button("Save a copy of My map")))["map.cub"]).toContain("# mine");
  await expect(marked).toHaveCount(0);
});
