// Opening folders, zips and loose files, good and bad.

import { zipSync } from "fflate";
import { drop, expectWall, pickFolder, RED, TEAL, writeFolder } from "./support/files.ts";
import { expect, type Game, test, zip } from "./support/fixtures.ts";
import { cub, type Files, LEAKY, png, ROOM, TEXTURES, xpm } from "./support/maps.ts";

const REPOSITORY: Files = {
  "repo/maps/a-leak.cub": cub(LEAKY),
  "repo/maps/b-xpm.cub": cub(),
  "repo/maps/c-png.cub": cub().replace("./north.xpm", "./art/north.png"),
  "repo/art/north.png": png(TEAL),
  "repo/src/main.c": "int main(void) {}",
  "repo/.git/objects/old.cub": cub(),
  "repo/__MACOSX/maps/._b-xpm.cub": "\0",
  ...Object.fromEntries(Object.entries(TEXTURES).map(([name, text]) => [`repo/${name}`, text])),
};

const WAYS: Record<string, (game: Game) => Promise<void>> = {
  "a zip": (game) => game.upload({ "repo.zip": zip(REPOSITORY) }),
  "a dropped folder": (game) => drop(game.page, writeFolder(REPOSITORY)),
  "a picked folder": (game) => pickFolder(game, writeFolder(REPOSITORY)),
};

for (const [way, give] of Object.entries(WAYS)) {
  test(`${way} lists its maps, playable first, and plays XPM and PNG textures`, async ({ game, page }) => {
    await game.open();
    await give(game);
    await game.allMaps();
    const list = page
      .getByRole("main")
      .filter({ has: page.getByRole("heading", { name: "repo", level: 1 }) });
    await expect(list.locator(".card strong")).toHaveText(["b-xpm.cub", "c-png.cub", "a-leak.cub"]);
    await expect(list.locator(".verdicts")).toHaveText([
      /^playable strict/,
      /^playable strict/,
      /^not playable/,
    ]);
    await expect(list.locator("img")).toHaveCount(2);
    await list.getByText("b-xpm.cub").click();
    await expectWall(game, RED);
    await game.pause();
    await game.button("All maps").click();
    await list.getByText("c-png.cub").click();
    await expectWall(game, TEAL);
  });
}

test("a zip with one map plays at once, and unpacks only what the map needs", async ({ game }) => {
  const files = { "a.cub": cub(), ...TEXTURES, "unused.xpm": "SPOILT" };
  const stored = Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])), {
      level: 0,
    }),
  );
  stored.write("x", stored.indexOf("SPOILT"));
  await game.open();
  await game.upload({ "one.zip": stored });
  await game.screen("playing");
  await expectWall(game, RED);
});

test("a map plays on stand-ins, names what it lacks, and takes it later", async ({ game, page }) => {
  await game.open();
  await game.play(cub().replace("./north.xpm", "./textures/north.xpm"), "bare.cub", {});
  await expect(page.getByRole("status").filter({ hasText: "stand-ins" })).toContainText(
    "./textures/north.xpm",
  );
  expect(await game.pixel()).not.toEqual(RED);
  await game.hold("KeyS", 5);
  const { tick } = await game.state();
  await game.upload(TEXTURES);
  await expectWall(game, RED);
  expect((await game.state()).tick).toBeGreaterThanOrEqual(tick);
  expect((await game.state()).y).toBeGreaterThan(3.5);
});

test("two projects with the same file names never see each other's files", async ({ game }) => {
  await game.open();
  await game.play();
  await expectWall(game, RED);
  await game.play(cub(), "other.cub", { ...TEXTURES, "north.xpm": xpm("#008080") });
  await expectWall(game, TEAL);
  await game.play(cub(), "alone.cub", {});
  expect([RED, TEAL]).not.toContainEqual(await game.pixel());
});

test("a leak is reported with a caret and a plan, and closed in one click", async ({ game, page }) => {
  await game.open();
  await game.upload({ "leak.cub": cub(LEAKY), ...TEXTURES });
  await expect(page.getByRole("alert")).toContainText("leak.cub:10:7: error:");
  expect(await page.getByRole("alert").locator("pre").textContent()).toBe("  10 | 1000000\n     |       ^");
  await expect(page.getByRole("img", { name: /plan of the map/ })).toBeVisible();
  await game.button("Close the gaps and play").click();
  await game.screen("playing");
  expect((await game.state()).map).toBe("leak-closed.cub");
});

test("names and map text are shown as text", async ({ game, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await game.open();
  await game.upload({ [`${markup}.cub`]: cub().replace("60,60,60", markup), "other.cub": cub() });
  await game.allMaps();
  await page.getByRole("main").getByText(`${markup}.cub`).click();
  await expect(page.getByRole("alert")).toContainText(`F ${markup}`);
  await expect(page.locator("img[onerror]")).toHaveCount(0);
});

/** A zip with a field of its last map's directory entry overwritten. */
function patched(content: string, patch: (entry: Buffer) => void, others: Files = {}): Buffer {
  const bytes = zip({ ...others, "a.cub": content });
  patch(bytes.subarray(bytes.lastIndexOf("PK\x01\x02")));
  return bytes;
}

test("bad input is named, and the running game goes on untouched", async ({ game, page }) => {
  const crowd = Object.fromEntries(
    Array.from({ length: 50_001 }, (_, index) => [`${index}/`, new Uint8Array()]),
  );
  const cases: [Files, RegExp][] = [
    [{ "empty.cub": "" }, /empty\.cub.*error/],
    [{ "binary.cub": new Uint8Array([1, 0, 2]) }, /not UTF-8 text/],
    [{ "leak.cub": cub(LEAKY) }, /leak\.cub:10:7: error/],
    [{ "notes.txt": "Buy milk" }, /notes\.txt.*error/],
    [{ "cub3D.tar.gz": "\x1f" }, /cub3D\.tar\.gz is not a zip/],
    [{ "outer.zip": zip({ "inner.zip": zip(REPOSITORY) }) }, /holds another archive, inner\.zip/],
    [{ picture: xpm("#000000") }, /picture is a picture that no open map names/],
    [
      { "many.zip": patched(cub(), (entry) => entry.writeUInt32LE(7, 16), { "b.cub": cub() }) },
      /a\.cub is damaged in many/,
    ],
    [{ "empty.zip": "" }, /empty\.zip is damaged/],
    [{ "cut.zip": zip(REPOSITORY).subarray(0, 900) }, /cut\.zip is damaged/],
    [{ "climb.zip": zip({ "../a.cub": cub() }) }, /names a path outside itself: \.\.\/a\.cub/],
    [{ "secret.zip": patched(cub(), (entry) => entry.writeUInt16LE(1, 8)) }, /encrypted/],
    [{ "rotten.zip": patched(cub(), (entry) => entry.writeUInt32LE(7, 16)) }, /a\.cub is damaged in rotten/],
    [{ "bomb.zip": patched("1".repeat(9e6), (entry) => entry.writeUInt32LE(99, 24)) }, /the stated 99 bytes/],
    [
      { "wide.zip": patched(cub(), (entry) => entry.writeUInt32LE(33 << 20, 24)) },
      /32 MiB, the limit for a map/,
    ],
    [{ "heavy.zip": patched(cub(), (entry) => entry.writeUInt32LE(600 << 20, 24)) }, /limit of 512 MiB/],
    [{ "crowd.zip": zipSync(crowd, { level: 0 }) }, /more than 50,000 entries/],
  ];
  await game.open();
  await game.play();
  for (const [files, message] of cases) {
    await game.upload(files);
    const alert = page.getByRole("alert").filter({ hasText: message });
    await alert.getByRole("button", { name: "Dismiss" }).click();
    expect(await game.state()).toMatchObject({ screen: "playing", map: "test.cub", x: 3.5, y: 3.5 });
  }
  await expectWall(game, RED);
  // Only what is a map, if a faulty one, is kept.
  await game.pause();
  await game.button("Quit").click();
  await expect(page.locator("#my-maps li strong")).toHaveText(["leak", "test"]);
});

test("checking a big project shows progress, and can be cancelled and taken up again", async ({
  game,
  page,
}) => {
  const hall = [
    "1".repeat(300),
    ...Array(300).fill(`1${"0".repeat(298)}1`),
    `1N${"0".repeat(297)}1`,
    "1".repeat(300),
  ];
  await game.open();
  // Reading a file waits for leave, so that the job lasts for as long as the test needs.
  await page.evaluate(() => {
    const read = Blob.prototype.arrayBuffer;
    const leave = new Promise((resolve) =>
      addEventListener(
        "click",
        ({ target }) => (target as Element).textContent === "Cancel" && resolve(true),
      ),
    );
    Blob.prototype.arrayBuffer = async function () {
      if (this.size > 9e4) await leave;
      return read.call(this);
    };
  });
  await game.upload({ "a.cub": cub(), "invalid.cub": cub(hall), "c.cub": cub(), ...TEXTURES });
  await game.allMaps();
  await expect(page.getByRole("progressbar", { name: "Checking 3 maps" })).toBeVisible();
  await page.getByRole("status").filter({ hasText: "Checking 3 maps" }).getByRole("button").click();
  await expect(page.getByText("1 map not checked yet")).toBeVisible();
  await game.button("Check them").click();
  await expect(page.getByRole("heading", { name: "Test maps 1" })).toBeVisible();
});

test("memory stays flat over good and bad projects in turn", async ({ game, page }) => {
  const loads = Number(process.env.SOAK_LOADS ?? 32);
  test.setTimeout(180_000 + loads * 2000);
  const session = await page.context().newCDPSession(page);
  const used = async () => {
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    return usedSize + backingStorageSize + (await page.evaluate(() => window.engineMemory.buffer.byteLength));
  };
  await game.spyOnEngine();
  await game.open();
  let settled = 0;
  for (let load = 0; load < loads; load += 2) {
    if (load === 12) settled = await used();
    // Most of a megabyte in the file system, and a whole one once it is decoded.
    const textures = { ...TEXTURES, "north.xpm": png([load % 256, 0, 0], 512) };
    await game.play(cub(ROOM), `good-${load}.cub`, textures);
    await game.upload({ [`bad-${load}.cub`]: cub(LEAKY), ...textures });
    await expect(page.getByRole("alert")).toContainText(`bad-${load}.cub`);
  }
  const growth = (await used()) - settled;
  test.info().annotations.push({ type: "growth in bytes", description: String(growth) });
  expect(growth).toBeLessThan(5e6);
});

test("a symbol that is not UTF-8 gets advice, and no legend line that would match nothing", async ({
  game,
  page,
}) => {
  await game.open();
  await game.upload({ "old.cub": Buffer.from(cub(ROOM.with(1, "10\xe90001")), "latin1") });
  await game.button("Your game's art").click();
  await expect(page.getByRole("dialog")).toContainText("is not UTF-8");
  await expect(page.getByRole("combobox")).toHaveCount(0);
});

test("running out of memory is an error message, and the game goes on", async ({ game, page }) => {
  await game.open();
  await game.play();
  await page.evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError("Maximum memory size exceeded");
    };
  });
  const rows = (side: number) => [...ROOM, ...Array<string>(side).fill("1".repeat(side))];
  // Each runs out at another step: reading the text, decoding a picture, and building the level.
  const projects = {
    "text.cub": { "text.cub": cub(rows(4000)), ...TEXTURES },
    "picture.cub": { "picture.cub": cub(), ...TEXTURES, "north.xpm": png([1, 2, 3], 2048) },
    "level.cub": { "level.cub": cub(rows(1500), "AMBIENT 40,40,40"), ...TEXTURES },
  };
  for (const [name, files] of Object.entries(projects)) {
    await game.upload(files);
    await expect(page.getByRole("alert"), name).toContainText("not enough memory");
    await game.button("Dismiss").click();
    await game.ticks(2);
    expect(await game.state()).toMatchObject({ map: "test.cub", screen: "playing" });
  }
  await game.play(cub(), "small.cub");
  expect(await game.pixel()).toEqual([255, 0, 0]);
});
