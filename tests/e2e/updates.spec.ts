// Files that are dropped on a project that is already open.

import { join } from "node:path";
import { Editor, WIDE } from "./support/editor.ts";
import { drop, expectWall, pickFolder, RED, TEAL, writeFolder } from "./support/files.ts";
import { expect, test, zip } from "./support/fixtures.ts";
import { cub, type Files, LEAKY, ROOM, TEXTURES, xpm } from "./support/maps.ts";
import { inFolder } from "./support/repository.ts";

test.use({ viewport: WIDE });

const LFS_POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n";
const notice = (editor: Editor, text: string | RegExp) =>
  expect(editor.page.getByRole("status").filter({ hasText: text }).last()).toBeVisible();

/** What My maps has, as the next visit finds it. */
async function stored(editor: Editor, name: string): Promise<Record<string, string>> {
  const { page } = editor;
  await page.evaluate(() => history.back());
  await expect(editor.myMaps()).toContainText([name]);
  return editor.downloadZip(editor.button(`Download ${name}`));
}

test("the best path wins, a newer file replaces, and the notice says which", async ({ page }) => {
  const editor = new Editor(page);
  const text = cub().replace("./north.xpm", "./textures/north.xpm");
  const { "north.xpm": red, ...others } = TEXTURES;
  await editor.open();
  await editor.play(text, "test.cub", others);
  await drop(page, writeFolder({ "textures/north.xpm": red, "textures/bonus/north.xpm": xpm("#000000") }));
  await notice(editor, "Added 2 files to test.");
  await expectWall(editor, RED);

  await editor.upload({ "north.xpm": red });
  await notice(editor, "has just these files already");
  await editor.upload({ "north.xpm": xpm("#008080") });
  await notice(editor, "Replaced textures/north.xpm.");
  await expectWall(editor, TEAL);
  await editor.button("Undo").click();
  await expectWall(editor, RED);
  expect(await stored(editor, "test")).toMatchObject({
    "textures/north.xpm": red,
    "textures/bonus/north.xpm": xpm("#000000"),
  });
});

test("a broken texture is named, and a good one takes its place", async ({ page }) => {
  const editor = new Editor(page);
  await editor.open();
  await editor.upload({ "test.cub": cub().replace("./north", "./art/north") });
  await editor.screen("playing");
  await drop(page, writeFolder({ "art/north.xpm": LFS_POINTER }));
  await notice(editor, "Still not a picture: art/north.xpm.");
  await editor.pause();
  await expect(page.getByRole("dialog")).toContainText("Not a picture: art/north.xpm");
  await editor.button(/warnings$/).click();
  await expect(page.getByRole("dialog").last()).toContainText(/: art\/north\.xpm cannot be decoded.*LFS/);
  await editor.upload(TEXTURES);
  await editor.button("Resume").click();
  await expectWall(editor, RED);
});

test("a late picture with an odd ending, or none, is shown and stored", async ({ page }) => {
  const editor = new Editor(page);
  await editor.open();
  await editor.play(cub().replace("north.xpm", "wall").replace("south.xpm", "s.tex"), "test.cub", {
    ...TEXTURES,
    "main.c": "",
  });
  await editor.upload({ wall: xpm("#008080") });
  await expectWall(editor, TEAL);
  await editor.upload({ "s.tex": xpm("#000000") });
  await expect(page.getByText("Added 1 file to test.", { exact: true })).toBeVisible();
  expect(Object.keys(await stored(editor, "test"))).toEqual(expect.arrayContaining(["wall", "s.tex"]));
});

test("a picked folder's map can be repaired after it was saved on disk, and its correction keeps the textures", async ({
  page,
}) => {
  const editor = new Editor(page);
  await editor.open();
  const folder = writeFolder(inFolder({ "maps/a.cub": cub(LEAKY), ...TEXTURES }));
  await pickFolder(editor, folder);
  await editor.button("Close the gaps and play").waitFor();
  writeFolder(inFolder({ "maps/a.cub": cub(ROOM, "# corrected") }));
  await editor.button("Close the gaps and play").click();
  await editor.until(({ map, screen }) => map === "a-closed.cub" && screen === "playing");

  await drop(page, join(folder, "maps/a.cub"));
  await editor.until(({ map, screen }) => map === "a.cub" && screen === "playing");
  await notice(editor, "Updated a.cub in repo.");
  await expectWall(editor, RED);
  expect((await stored(editor, "repo"))["maps/a.cub"]).toContain("# corrected");
  await expect(editor.myMaps()).toHaveText(["repo"]);
  await editor.button("Edit repo").click();
  await page.getByRole("combobox").selectOption("maps/a.cub");
  await editor.button("Edit").click();
  await expect(editor.textBox).toContainText("# corrected");
});

test("a corrected map replaces the one that was refused", async ({ page }) => {
  const editor = new Editor(page);
  await editor.open();
  await editor.upload({ "a.cub": cub(LEAKY), ...TEXTURES });
  await editor.button("Close").click();
  await editor.upload({ "a.cub": "" });
  await editor.button("Close").click();
  await editor.play(cub(), "a.cub", {});
  await expectWall(editor, RED);
});

test("the folder again keeps the answers, and says only what has changed", async ({ page }) => {
  const editor = new Editor(page);
  const rows = ROOM.with(1, "1XXXXX1");
  await editor.open();
  const folder = writeFolder(inFolder({ "a.cub": cub(rows), "b.cub": cub(rows), ...TEXTURES }));
  await drop(page, folder);
  await editor.allMaps();
  await editor.button("Give them a meaning").click();
  await page.getByLabel("What X is").selectOption("Wall");
  await expect(page.getByText("Your answer", { exact: true })).toBeVisible();
  await editor.button("Done").click();
  await drop(page, folder);
  await notice(editor, "Nothing in repo has changed.");

  await drop(page, writeFolder(inFolder({ "b.cub": cub(rows, "# newer"), "c.cub": cub(rows) })));
  await notice(editor, /^Updated [bc].cub, [bc].cub in repo/);
  await expect(page.getByRole("heading", { name: "Playable 3" })).toBeVisible();
  await expect(page.getByText("Unknown symbols")).toHaveCount(0);
  expect(await stored(editor, "repo")).toMatchObject({
    "b.cub": cub(rows, "# newer"),
    "game.cubcast": expect.stringContaining("DEF X wall"),
  });
});

test("an update moves a map that was edited here aside, and can be taken back", async ({ page }) => {
  const editor = new Editor(page);
  await editor.edit(cub());
  await editor.drag([1, 1]);
  await editor.saved();
  await editor.upload({ "test.cub": cub(ROOM, "# from disk") });
  await notice(editor, "only this browser had is now test-edited.cub.");
  await expect(editor.textBox).toContainText("# from disk");
  await editor.button("Open separately instead").click();
  await editor.screen("playing");
  expect(await stored(editor, "test")).toEqual({ "test.cub": cub(ROOM.with(1, "1100001")), ...TEXTURES });
  await expect(editor.myMaps()).toHaveCount(2);
});

test("a textures folder with no map open is called that", async ({ game, page }) => {
  await game.open();
  await drop(page, writeFolder({ "textures/north.xpm": "" }));
  await expect(page.getByRole("alert")).toContainText(
    "There is no .cub map in textures. Textures need their map",
  );
});

test("a damaged zip of textures, or of the project, replaces nothing", async ({ page }) => {
  const editor = new Editor(page);
  await editor.open();
  await editor.play();
  for (const [name, files] of Object.entries<Files>({ "art.zip": {}, "test.zip": { "test.cub": cub() } })) {
    const damaged = zip({ ...files, "north.xpm": "longer than it was".repeat(9) });
    damaged.writeUInt32LE(7, damaged.lastIndexOf("PK\x01\x02") + 16);
    await editor.upload({ [name]: damaged });
    await expect(page.getByRole("alert").last()).toContainText(`north.xpm is damaged in ${name}`);
  }
  expect(await stored(editor, "test")).toEqual({ "test.cub": cub(), ...TEXTURES });
});

test("in the editor a newer picture replaces the older, and a map that is not UTF-8 is asked about", async ({
  page,
}) => {
  const editor = new Editor(page);
  await editor.edit(cub());
  await editor.upload({ "brick.xpm": xpm("#000000") });
  await page.getByRole("dialog").getByRole("button", { name: "All walls" }).click();
  await editor.upload({ "brick.xpm": xpm("#008080") });
  await notice(editor, "Replaced textures/brick.xpm.");
  await expect.poll(() => editor.pixel()).toEqual(TEAL);
  await editor.upload({ "test.cub": Buffer.from(cub(ROOM, "# caf\xe9"), "latin1") });
  await editor.button("Update it").click();
  await editor.button("Edit a copy").click();
  await editor.until(({ map, screen }) => map === "test-utf8.cub" && screen === "editor");
});

test("another project of the same name is asked about", async ({ page }) => {
  const editor = new Editor(page);
  const theirs = zip(inFolder({ "map.cub": "NO t/n.xpm\n\n111\n1S1\n111\n", "t/n.xpm": xpm("#008080") }));
  await editor.open();
  await editor.upload({ "repo.zip": zip(inFolder({ "map.cub": cub(), ...TEXTURES })) });
  await editor.screen("playing");
  await editor.upload({ "repo.zip": theirs });
  await editor.button("Open separately").click();
  await editor.until(({ angle, screen }) => angle === 180 && screen === "playing");
  expect(await stored(editor, "repo")).toEqual({ "map.cub": cub(), ...TEXTURES });
  await expect(editor.myMaps()).toHaveText(["repo (2)", "repo"]);
});

test("the offer to take an update back goes once there is more to lose", async ({ page }) => {
  const editor = new Editor(page);
  await editor.edit(cub());
  await editor.upload({ "test.cub": cub(ROOM, "# from disk") });
  await expect(editor.button("Open separately instead")).toBeVisible();
  await expect(editor.textBox).toContainText("# from disk");
  await editor.button("Undo").click();
  await expect(editor.button("Open separately instead")).toHaveCount(0);
});

test("a correction with errors does not replace the map that is being played", async ({ page }) => {
  const editor = new Editor(page);
  await editor.open();
  await editor.play();
  await editor.upload({ "test.cub": cub(LEAKY) });
  await expect(page.getByRole("alert")).toContainText("test.cub:10:7: error");
  await editor.upload({ "north.xpm": xpm("#008080") });
  await notice(editor, "Replaced north.xpm.");
  expect((await stored(editor, "test"))["test.cub"]).toBe(cub());
});

test("textures that are dropped at once after their map find it", async ({ game, page }) => {
  await game.open();
  await page.evaluate(
    (drops) => {
      for (const files of drops) {
        const dataTransfer = new DataTransfer();
        for (const [name, text] of Object.entries(files))
          dataTransfer.items.add(new File([text as string], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      }
    },
    [{ "a.cub": cub() }, TEXTURES],
  );
  await game.screen("playing");
  await expectWall(game, RED);
});
