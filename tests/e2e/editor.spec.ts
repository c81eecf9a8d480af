// The editor: three views of one text, by mouse, keyboard and touch.

import { unzipSync } from "fflate";
import { Fingers } from "./support/devices.ts";
import { Editor, WIDE } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { cub, LEAKY, ROOM, xpm } from "./support/maps.ts";
import { wav } from "./support/sound.ts";

test.use({ viewport: WIDE });

const SMALL = ["11111", "10001", "10N01", "11111"];

/** A picture of one colour, made by the browser. */
function picture(editor: Editor, type: string, color: string): Promise<Uint8Array> {
  return editor.page
    .evaluate(
      async ({ type, color }) => {
        const canvas = new OffscreenCanvas(8, 8);
        const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
        context.fillStyle = color;
        context.fillRect(0, 0, 8, 8);
        return [...new Uint8Array(await (await canvas.convertToBlob({ type, quality: 1 })).arrayBuffer())];
      },
      { type, color },
    )
    .then((bytes) => Uint8Array.from(bytes));
}

test("each tool draws with the mouse, and one history undoes the grid and the text", async ({ page }) => {
  const editor = new Editor(page);
  await editor.edit(cub(SMALL));
  await editor.drag([1, 1], [2, 1]);
  await editor.expectRows("11111", "11101", "10N01", "11111");

  await editor.tool("Room");
  await editor.drag([4, -1], [6, 2]);
  const grown = ["    111", "1111101", "1110101", "10N0111", "11111"];
  await editor.expectRows(...grown);

  await editor.brush("Medal").click();
  await editor.tool("Fill");
  await editor.drag([5, 1]);
  await editor.expectRows("    111", "11111G1", "11101G1", "10N0111", "11111");

  await editor.tool("Pick");
  await editor.drag([1, 3]);
  await expect(editor.brush("Floor")).toHaveAttribute("aria-pressed", "true");
  await editor.tool("Line");
  await editor.drag([1, 3], [-1, 3]);
  await editor.expectRows("      111", "  11111G1", "1111101G1", "1000N0111", "1111111");

  await editor.textBox.click();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.type("# mine");
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+z");
  await editor.button("Undo").click();
  await editor.expectRows(...grown);
  expect((await editor.lines())[0]).toBe("NO ./north.xpm");
  await editor.grid.press("ControlOrMeta+Shift+z");
  await editor.expectRows("    111", "11111G1", "11101G1", "10N0111", "11111");
});

test("the keyboard alone draws, and a leak is shown and closed", async ({ page }) => {
  const editor = new Editor(page);
  await editor.edit(cub(SMALL));
  const keys = async (...presses: string[]) => {
    for (const key of presses) await editor.grid.press(key);
  };
  await page.mouse.move(0, 0);
  await editor.brush("Door").press("Enter");
  await keys("ArrowUp", "Space");
  await editor.brush("Wall").press("Enter");
  await keys(
    "r",
    "ArrowRight",
    "ArrowRight",
    "Space",
    "ArrowRight",
    "ArrowRight",
    "ArrowDown",
    "ArrowDown",
    "Space",
  );
  await editor.expectRows("11111", "10D0111", "10N0101", "1111111");
  await editor.brush("Erase").press("Enter");
  await keys("p", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Shift+ArrowLeft");
  await editor.expectRows("11111", "10D0111", "10N0101", "11  111");
  await expect(editor.problems.locator(".error")).toBeVisible();
  await editor.expectAccessible();
  await editor.button("Close the gaps").press("Enter");
  await expect(editor.problems.locator(".error")).toHaveCount(0);
});

test.describe("with WebGL", () => {
  test.use({ webgl: true });

  test("the 3D view follows each edit, keeps its place, and plays from there", async ({ page }) => {
    const editor = new Editor(page);
    await editor.edit(cub(ROOM));
    await editor.tool("Look");
    await editor.drag([2, 4], [4, 4]);
    await editor.until(({ x, y, angle }) => x === 2.5 && y === 4.5 && angle === 90);
    await expect.poll(() => editor.pixel()).toEqual([255, 255, 0]);

    await editor.brush("Floor").click();
    await editor.drag([0, 1]);
    await editor.until(({ x, y, angle }) => x === 3.5 && y === 4.5 && angle === 90);
    await editor.button("Undo").click();
    await editor.until(({ x }) => x === 2.5);

    await page.getByText("./east.xpm").click({ clickCount: 3 });
    await page.keyboard.insertText("EA west.xpm\n");
    await expect.poll(() => editor.pixel()).toEqual([0, 0, 255]);

    await editor.button("Play from here").click();
    await editor.until(({ screen, x, y }) => screen === "playing" && x === 2.5 && y === 4.5);
    await editor.pause();
    await editor.button("Back to the editor").click();
    await editor.screen("editor");
    await editor.button("Undo").click();
    await expect.poll(() => editor.pixel()).toEqual([255, 255, 0]);
  });
});

test("the text has highlighting, completion and the engine's diagnostics", async ({ page }) => {
  const editor = new Editor(page);
  await editor.edit(cub(SMALL));
  await expect(page.locator(".cub-key")).toHaveText(["NO", "SO", "WE", "EA", "F", "C"]);
  await expect(editor.button("✓ Strict 42")).toBeVisible();

  await editor.textBox.press("ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("SK");
  await page.getByRole("option", { name: /^SKYPICTURE|^SKY PICTURE/ }).click();
  await page.keyboard.type(" wes");
  await page.getByRole("option", { name: "west.xpm" }).click();
  expect((await editor.lines())[0]).toBe("SKY west.xpm");
  await page.keyboard.type("x");
  await expect(page.locator(".cm-lintRange-warning")).toHaveText("west.xpmx");
  await expect(editor.problems).toContainText("does not exist");

  await editor.button("Not strict 42").click();
  await expect(page.getByRole("dialog")).toContainText("no key SKY");
  await editor.expectAccessible();
});

test("a map can be drawn from an empty text", async ({ page }) => {
  const editor = new Editor(page);
  await editor.edit(cub(SMALL));
  await editor.textBox.press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await expect(editor.problems).toContainText("no grid");
  await editor.button("Share").click();
  await expect(page.getByRole("alert")).toContainText("Fix its errors");
  await editor.button("Dismiss").click();

  await editor.tool("Room");
  await editor.drag([0, 0], [3, 2]);
  await expect(editor.problems).toContainText("start");
  await editor.brush("Start").click();
  await editor.drag([2, 1], [0, 1]);
  await editor.expectRows("1111", "10W1", "1111");
  await editor.button("Play").click();
  await editor.until(({ screen, x, angle }) => screen === "playing" && x === 2.5 && angle === 270);
});

test("a built-in map is edited as a copy", async ({ page }) => {
  const editor = new Editor(page);
  await editor.open("./?map=campus-1.cub");
  await editor.screen("playing");
  await editor.pause();
  await editor.button("Edit").click();
  await expect(editor.problems).toContainText("Ready to play");
  await editor.button("Rename").click();
  await page.getByLabel("Name", { exact: true }).fill("Remix");
  await editor.button("Save").click();
  await editor.saved();
  await editor.button("Back to the front page").click();
  await expect(editor.myMaps()).toHaveText(["Remix"]);
});

test("edits keep comments, order and every line end", async ({ page }) => {
  const editor = new Editor(page);
  const text = `\ufeff# first\r\nC 1,2,3\r\n; second\n${cub([]).replace("C 20,30,90\n", "")}11111\r\n10001\r10N01\n11111`;
  await editor.edit(text);
  await editor.drag([1, 1]);
  await editor.textBox.press("ControlOrMeta+Home");
  await page.keyboard.type("# new");
  await page.keyboard.press("Enter");
  await editor.drag([3, 2]);
  await editor.button("Undo").click();
  await editor.button("Share").click();
  const files = await editor.downloadZip(editor.button("Download zip"));
  expect(files["test.cub"]).toBe(text.replace("# first", "# new\r\n# first").replace("10001", "11001"));
});

test("a menu gives an unknown symbol its meaning, and makes new brushes from built-in art", async ({
  page,
}) => {
  const editor = new Editor(page);
  await editor.edit(cub(["11111", "10x01", "10N01", "11111"]));
  await editor.button("Say what “x” means").click();
  await editor.button("Hunter").click();
  await expect(editor.brush("Hunter")).toHaveAttribute("aria-pressed", "true");
  expect(await editor.lines()).toContain("DEF x enemy hunter");

  await editor.brush("New brush").click();
  await editor.expectAccessible();
  await page.getByRole("dialog").getByRole("button", { name: "Wall", exact: true }).click();
  await page.getByTitle("textures/plain/hedge.xpm").click();
  await expect(editor.brush("Hedge")).toHaveAttribute("aria-pressed", "true");
  await editor.drag([1, 1]);
  await editor.expectRows("11111", "1wx01", "10N01", "11111");
  expect(await editor.lines()).toContain("DEF w wall textures/plain/hedge.xpm");
  await expect(editor.problems).toContainText("For a way to win");
  await editor.brush("Medal").click();
  await editor.drag([3, 1]);
  await expect(editor.problems).toContainText("Ready to play");
});

test("any dropped image becomes a texture, and anything else is refused", async ({ page }) => {
  const editor = new Editor(page);
  await editor.edit(cub(SMALL));
  await editor.drop(".editor-grid", "My <b>photo.webp", await picture(editor, "image/webp", "#ff00ff"));
  await expect(page.getByRole("dialog")).toContainText("textures/My-b-photo.png");
  await editor.expectAccessible();
  await page.getByRole("dialog").getByRole("button", { name: "All walls" }).click();
  await expect.poll(() => editor.pixel()).toEqual([255, 0, 255]);

  await editor.drop(".editor-grid", "notes.txt", "hello");
  await expect(page.getByRole("alert")).toContainText("notes.txt is not an image");

  for (const name of ["hum.wav", "again.wav"]) await editor.drop(".editor-grid", name, wav(440, 0.1));
  await expect(page.getByText("Added 1 sound")).toHaveCount(2);
  await editor.button(/^Levels/).click();
  await editor.button("Pictures and sounds").click();
  await expect(page.getByTitle(/^sounds\//), "the same sound is kept once").toHaveCount(1);
});

test("the export is strict, has only XPMs, and says what is lost", async ({ page }) => {
  const editor = new Editor(page);
  await editor.edit(cub(["11111", "1gD01", "10N01", "11111"], "FOG 1,2,3 9", "DEF g grate"));
  await editor.drop(".editor-grid", "pink.png", await picture(editor, "image/png", "#ff00ff"));
  await page.getByRole("dialog").getByRole("button", { name: "All walls" }).click();
  await expect(editor.textBox).toContainText("pink.png");
  await editor.button("Export for my cub3D").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toContainText([
    "FOG DEF: left out",
    "g: plain wall",
    "D: empty floor",
    "pink.png: converted to XPM",
  ]);
  await editor.expectAccessible();
  const files = await editor.downloadZip(editor.button("Download zip"));
  expect(Object.keys(files).sort()).toEqual(["maps/test.cub", "maps/test_bonus.cub", "textures/pink.xpm"]);
  expect(files["textures/pink.xpm"]).toContain('"8 8 1 1",\n". c #FF00FF"');
  expect(files["maps/test_bonus.cub"]).toContain("NO ./textures/pink.xpm\n");

  await editor.open();
  await editor.upload({
    "plain.cub": files["maps/test.cub"].replaceAll("textures/", ""),
    "pink.xpm": xpm("#ff00ff"),
  });
  await editor.screen("playing");
  await editor.pause();
  await page.getByRole("dialog").getByRole("button", { name: "Edit" }).click();
  await editor.expectRows("11111", "11001", "10N01", "11111");
  await expect(editor.button("✓ Strict 42")).toBeVisible();
});

test("a 512 by 512 map is drawn on, zoomed and panned", async ({ page }) => {
  const editor = new Editor(page);
  const rows = Array.from({ length: 512 }, (_, y) => (y % 511 ? `1${"0".repeat(510)}1` : "1".repeat(512)));
  rows[1] = `1N${rows[1].slice(2)}`;
  await editor.edit(cub(rows));
  const { x = 0, y = 0, width = 0, height = 0 } = (await editor.grid.boundingBox()) ?? {};
  const middle = [x + width / 2, y + height / 2] as const;
  await page.mouse.move(...middle);
  for (let i = 0; i < 12; i++) await page.mouse.wheel(0, -120);
  await editor.drag([255, 255], [257, 255]);
  await page.mouse.move(...(await editor.pointOf([256, 255])));
  await expect(page.locator(".grid-status")).toHaveText("256, 255 · Wall");

  await page.mouse.down({ button: "right" });
  await page.mouse.move(middle[0] + 150, middle[1]);
  await page.mouse.up({ button: "right" });
  expect((await editor.cellAt(...middle))[0]).toBeLessThan(254);
  await editor.saved();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("one finger draws, two zoom, and the text is a tap away", async ({ page }) => {
    const editor = new Editor(page);
    await editor.edit(cub(SMALL));
    const fingers = await Fingers.on(page);
    const [a, b] = [await editor.pointOf([1, 1]), await editor.pointOf([3, 1])];
    await editor.brush("Medal").tap();
    await fingers.at(0, ...a);
    await fingers.at(0, ...b);
    await fingers.lift(0);
    await editor.brush("Door").tap();
    await fingers.at(0, ...a);
    await fingers.at(1, ...b);
    await fingers.at(0, a[0] - 80, a[1]);
    await fingers.at(1, b[0] + 80, b[1]);
    await fingers.lift(0);
    await fingers.lift(1);
    expect((await editor.cellAt(a[0] - 80, a[1]))[0]).toBe(1);
    await editor.expectAccessible();

    await editor.button("Text").tap();
    await editor.expectRows("11111", "1GGG1", "10N01", "11111");
    await editor.expectAccessible();
    expect(await page.locator(".editor").evaluate((element) => element.scrollWidth)).toBe(375);
  });
});

test("bytes that are not UTF-8 outlast a repair, and the editor takes a copy", async ({ page }) => {
  const editor = new Editor(page);
  const comment = Buffer.from("# caf\xe9\n", "latin1");
  await editor.open();
  await editor.upload({ "old.cub": Buffer.concat([comment, Buffer.from(cub(LEAKY.with(1, "10x0001")))]) });
  await editor.button("Close the gaps and play").click();
  await editor.screen("playing");
  await editor.pause();
  await editor.button("Edit").click();
  await editor.button("Edit a copy").click();
  await editor.textBox.pressSequentially("#");
  await editor.saved();
  await editor.button("Back to the front page").click();

  const files = unzipSync(await editor.download(editor.button("Download old")));
  const intact = Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes).includes(comment)]);
  expect(Object.fromEntries(intact)).toEqual({
    "old.cub": true,
    "old-closed.cub": true,
    "old-closed-utf8.cub": false,
  });
});

test("Ctrl+Z works wherever the focus has fallen", async ({ page }) => {
  const editor = new Editor(page);
  await editor.edit(cub());
  await editor.drag([1, 1]);
  await editor.expectRows(...ROOM.with(1, "1100001"));
  await editor.grid.blur();
  await page.keyboard.press("ControlOrMeta+z");
  await editor.expectRows(...ROOM);
});

test("closing the gaps in a test run repairs the draft itself, and can be undone", async ({ page }) => {
  const editor = new Editor(page);
  await editor.edit(cub());
  await editor.brush("Erase").click();
  await editor.drag([6, 2]);
  await editor.button("Play").click();
  await editor.button("Close the gaps and play").click();
  await editor.until(({ screen, map }) => screen === "playing" && map === "test.cub");
  await editor.pause();
  await editor.button("Back to the editor").click();
  await expect(editor.problems).toContainText("Ready to walk in");
  await editor.button("Undo").click();
  await expect(editor.problems.getByRole("button", { name: "Close the gaps" })).toBeVisible();
  await editor.saved();
  await editor.button("Back to the front page").click();
  await expect(page.locator("#my-maps li")).not.toContainText("2 maps");
});

test("a 2:1 photo is shown whole in its swatch, until the map calls it a strip", async ({ page }) => {
  const editor = new Editor(page);
  const photo = '/* XPM */\nstatic char *t[] = {\n"2 1 2 1",\n"a c #ff0000",\n"b c #0000ff",\n"ab"\n};\n';
  const isRightHalfBlue = () =>
    editor
      .brush("Photo")
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) => {
        const [red, , blue] = canvas.getContext("2d")?.getImageData(48, 32, 1, 1).data ?? [];
        return Math.abs(blue - red) > 100 ? blue > red : "not yet drawn";
      });
  await editor.makeMap();
  await editor.drop(".editor-grid", "photo.xpm", photo);
  await editor.button("A wall brush").click();
  await expect.poll(isRightHalfBlue).toBe(true);
  await page.locator(".cm-line", { hasText: "photo.xpm" }).click();
  await page.keyboard.press("End");
  await page.keyboard.insertText(" frames=2");
  await expect.poll(isRightHalfBlue).toBe(false);
});
