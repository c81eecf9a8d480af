// A game is published, and then played from a plain static host.

import { createHash } from "node:crypto";
import { unzipSync } from "fflate";
import { Fingers, PAD, Pad } from "./support/devices.ts";
import { writeFolder } from "./support/files.ts";
import { expect, type Game, test, zip } from "./support/fixtures.ts";
import { siteFiles } from "./support/host.ts";
import { cub, type Files, png, TEXTURES } from "./support/maps.ts";
import { gameIn, packageFolder } from "./support/published.ts";
import { inFolder } from "./support/repository.ts";

const TITLE = `<b>Kim's "game"</b> $&`;
const level = (...lines: string[]) => cub(["111", "1X1", "101", "1N1", "111"], "DEF X exit", ...lines);
const GAME: Files = {
  "game.cubcast": `NAME ${TITLE}\nABOUT Two corridors.\nLEVEL one.cub\nLEVEL two.cub\nENDING Home\nCREDITS By Kim\n`,
  "one.cub": level(),
  "two.cub": level("NAME Second"),
  ...TEXTURES,
};

// The published engine is linked on its own, so its WebGL is tried too.
test.use({ webgl: true });

async function skipStory(game: Game): Promise<void> {
  await game.until(({ screen }) => screen === "intro" || screen === "playing");
  if ((await game.state()).screen === "intro") await game.page.keyboard.press("Escape");
  await game.screen("playing");
}

async function win(game: Game): Promise<void> {
  await skipStory(game);
  await game.hold("KeyW", ({ screen }) => screen === "won");
}

test("the page's zip is make's, and plays to its end in a frame on another origin, with no storage", async ({
  game,
  page,
  startHost,
}) => {
  await game.open();
  await game.upload({ "repo.zip": zip(GAME) });
  await skipStory(game);
  await game.pause();
  await game.button("Edit").click();
  await game.button("Publish").click();
  const dialog = page.getByRole("dialog", { name: "Publish" });
  await expect(dialog.getByLabel("Title")).toHaveValue(TITLE);
  await game.expectAccessible();
  await dialog.getByLabel("About").fill("Short.");
  const site = unzipSync(await game.download(game.button("Download the zip")));
  const digests = (files: Files) =>
    Object.entries(files).map(([path, bytes]) => [path, createHash("sha256").update(bytes).digest("hex")]);
  const changed = { ...GAME, "game.cubcast": `${GAME["game.cubcast"]}`.replace("Two corridors.", "Short.") };
  expect(digests(site)).toEqual(digests(packageFolder(writeFolder(inFolder(changed)))));

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  const address = (await startHost()).upload("/html/1/", site);
  const frameTag = `<iframe src="${address}index.html?v=1" width="600" height="360"></iframe>`;
  await page.goto(
    (await startHost()).upload("/", { "index.html": `<link rel="icon" href="data:,">${frameTag}` }),
  );
  const frame = page.frames()[1];
  const player = gameIn(page, frame);
  await expect(frame.getByRole("heading")).toHaveText(TITLE);
  await expect(frame.getByRole("button")).toHaveText(["Play", "Settings", "Credits"]);
  await player.button("Play").click();
  await skipStory(player);
  await player.pause();
  await expect(frame.getByRole("dialog").getByRole("button")).toHaveText([
    "Resume",
    "Retry",
    "Settings",
    "Quit",
  ]);
  await player.button("Resume").click();
  await win(player);
  await expect(frame.getByRole("status").first()).toContainText("storage is full or blocked");
  await player.button("Next level").click();
  await player.until(({ map }) => map === "two.cub");
  await win(player);
  await player.button("See the ending").click();
  await player.screen("intro");
  await page.keyboard.press("Escape");
  await expect(frame.getByRole("dialog", { name: "The end" })).toContainText("By Kim");
  await player.button("Quit").click();
  await expect(player.button("Play")).toBeFocused();

  const pad = new Pad(frame as never);
  await pad.plug();
  await pad.press(PAD.a);
  await skipStory(player);
  const fingers = await Fingers.on(page);
  await fingers.at(0, 140, 250);
  await fingers.at(0, 140, 190);
  await player.screen("won");
});

test("a level that does not play is refused with the reason", async ({ game, page }) => {
  await game.open();
  await game.upload({ "repo.zip": zip({ ...GAME, "two.cub": cub(["111", "1N0", "111"]) }) });
  await skipStory(game);
  await game.pause();
  await game.button("Edit").click();
  await game.button("Publish").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
    "A level does not play. two.cub:9:3:",
  );
  await expect(game.button("Download the zip")).toBeHidden();
});

test("of loose maps, the one in the editor is published, with a word on a level that nothing wins", async ({
  game,
  page,
}) => {
  await game.open();
  const loose = {
    "map.cub": level(),
    "test.cub": cub(undefined, "NEXT end.cub"),
    "end.cub": level("NEXT test.cub"),
  };
  await game.upload({ "repo.zip": zip({ ...loose, ...TEXTURES }) });
  await game.until(({ map }) => map !== "");
  await game.pause();
  await game.button("Edit").click();
  await game.button("Publish").click();
  await expect(page.getByLabel("Warnings")).toContainText("test.cub: nothing wins this level");
  await page.keyboard.press("Escape");
  await game.button(/^Levels/).click();
  await page.getByLabel("Other map").selectOption("map.cub");
  await game.button("Edit it").click();
  await expect(game.button(/^Levels/)).toContainText("map");
  await game.button("Publish").click();
  await expect(page.getByRole("dialog")).toContainText("1 level, starting with map.cub");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("games below cubcast keep their progress and offline copies apart, and across uploads", async ({
    game,
    page,
    allowed,
    startHost,
  }) => {
    const host = await startHost();
    host.upload("/", siteFiles());
    const site = packageFolder(writeFolder(inFolder(GAME)));
    const [a, b] = ["/a/", "/b/"].map((folder) => host.upload(folder, site));
    const cacheNames = () => page.evaluate(() => caches.keys());
    const install = async (address: string) => {
      await game.open(address);
      const script = `${address.replace(/\?.*/, "")}sw.js`;
      await page.waitForFunction(
        (url) => navigator.serviceWorker.controller?.scriptURL.startsWith(url),
        script,
      );
    };
    await install(`${host.origin}/?map=maze`);
    await install(a);
    await game.button("Play").click();
    await win(game);
    await install(b);
    await expect(game.button("Play")).toBeVisible();
    const before = await cacheNames();
    expect(before).toHaveLength(3);

    const newer = {
      "two.cub": level("NAME Newer"),
      "c.png": png([9, 99, 9]),
      "game.cubcast": `${GAME["game.cubcast"]}COVER c.png`,
    };
    host.upload("/a/", packageFolder(writeFolder(inFolder(newer))));
    await game.open(a);
    await expect
      .poll(async () => (await cacheNames()).filter((name) => before.includes(name)))
      .toHaveLength(2);
    expect(await cacheNames()).toHaveLength(3);

    host.stop();
    allowed.errors.push(/ERR_CONNECTION_REFUSED|fetching the script/);
    await game.open(a);
    await game.button("Continue").click();
    await expect(page).toHaveTitle(`Newer · ${TITLE}`);
    await game.open(b);
    await game.expectAccessible();
    await game.button("Play").click();
    await skipStory(game);
    await game.open(host.origin);
    await expect(game.button("Make a map")).toBeVisible();
  });
});
