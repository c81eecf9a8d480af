// A project played as a game, and sent as one.

import type { Page } from "@playwright/test";
import { isMap } from "../../web/src/base/paths.ts";
import { unpackLink } from "../../web/src/link/link.ts";
import { Editor, noiseXpm, stranger } from "./support/editor.ts";
import { SITE_URL } from "./support/environment.ts";
import { expect, test, zip } from "./support/fixtures.ts";
import { cub, type Files, png, TEXTURES, xpm } from "./support/maps.ts";

const corridor = (cells: string, ...lines: string[]) =>
  cub(["111", ...[...cells].map((cell) => `1${cell}1`), "111"], "DEF X exit", ...lines);

/** Ahead in the first level lie a weapon and the exit, and behind a secret one. Behind in the second lies death. */
const GAME: Files = {
  "game.cubcast": [
    "NAME The Keep",
    "COVER cover.png",
    "CARRY health weapons ammo",
    "LEVEL maps/gate.cub",
    'LEVEL maps/hall.cub story="The hall is cold."',
    "LEVEL maps/attic.cub secret",
    "ENDING Dawn.",
    "CREDITS By Kim",
    "DEF w weapon bellows ammo=7",
    "",
  ].join("\n"),
  "maps/gate.cub": corridor("XwNs", "DEF s exit next=attic.cub"),
  "maps/hall.cub": corridor("X000cNh", "DEF c trigger checkpoint", "DEF h floor hurts=1000"),
  "maps/attic.cub": corridor("XN", "NEXT more/roof.cub"),
  "maps/more/roof.cub": corridor("XN", "SKY sky.xpm"),
  "maps/more/sky.xpm": xpm("#123456"),
  "cover.png": png([9, 9, 9]),
  ...TEXTURES,
};

class Player extends Editor {
  /** Past the story, if there is one. */
  async enter(name: string): Promise<void> {
    await this.until(({ map, screen }) => map === name && (screen === "intro" || screen === "playing"));
    if ((await this.state()).screen === "intro") await this.page.keyboard.press("Escape");
    await this.screen("playing");
  }

  async win(key = "KeyW"): Promise<void> {
    await this.hold(key, ({ screen }) => screen === "won");
  }

  async winAndEnter(name: string, key?: string): Promise<void> {
    await this.win(key);
    await this.button("Next level").click();
    await this.enter(name);
  }

  async seeTheEnding(): Promise<void> {
    await this.win();
    await this.button("See the ending").click();
    await this.screen("intro");
    await this.page.keyboard.press("Escape");
    await expect(this.page.getByRole("dialog", { name: "The end" })).toContainText("By Kim");
  }

  async playTheSecretWay(): Promise<void> {
    await this.enter("gate.cub");
    await this.winAndEnter("attic.cub", "KeyS");
    await this.winAndEnter("roof.cub");
    await this.pause();
    await expect(this.button("Check"), "no file is missing, and game.cubcast has no fault").toBeVisible();
    await this.button("Resume").click();
    await this.seeTheEnding();
  }
}

/** Closes the tab, and opens the game from My maps in another. */
async function reopen(page: Page): Promise<Player> {
  const player = new Player(await page.context().newPage());
  await page.close();
  await player.open();
  await player.myMaps().click();
  return player;
}

test("a game carries weapons, tells its story, and keeps its checkpoint past a death and a closed tab", async ({
  page,
}) => {
  let player = new Player(page);
  await player.open();
  await player.upload({ "keep.zip": zip(GAME) });
  await player.enter("gate.cub");
  await player.win();
  await player.button("Next level").click();
  await player.until(({ map, screen }) => map === "hall.cub" && screen === "intro");
  await player.enter("hall.cub");
  const atCheckpoint = { map: "hall.cub", screen: "playing", ammo: 7, y: expect.closeTo(5.5, -0.1) };
  expect(await player.state()).toMatchObject({ ammo: 7, y: 6.5 });
  await player.hold("KeyW", ({ y }) => y < 5.9);
  await player.hold("KeyS", ({ screen }) => screen === "lost");
  await player.button("Last checkpoint").click();
  await expect.poll(() => player.state()).toMatchObject({ ...atCheckpoint, health: 100 });

  player = await reopen(page);
  await expect(player.page.getByLabel("Continue from")).toContainText("hall, at the checkpoint");
  await player.button("Continue").click();
  await expect.poll(() => player.state()).toMatchObject(atCheckpoint);

  const hall = corridor("X00cNh", "DEF c trigger checkpoint", "DEF h floor");
  await player.upload({ "keep.zip": zip({ ...GAME, "maps/hall.cub": hall }) });
  await expect(player.page.getByText("Updated hall.cub")).toBeVisible();
  await player.page.goBack();
  await player.myMaps().click();
  await player.button("Continue").click();
  await expect(player.page.getByText("This level has changed since your checkpoint")).toBeVisible();
  await player.enter("hall.cub");
  expect(await player.state()).toMatchObject({ ammo: 7, y: 5.5 });
  await player.seeTheEnding();
});

test("a link and Share's zip hold the whole game, from whichever level", async ({ page, browser, watch }) => {
  const author = new Player(page);
  await author.open();
  await author.upload({
    "keep.zip": zip({
      ...GAME,
      "game.cubcast": `${GAME["game.cubcast"]}STORY Dusk.\n`,
      "maps/more/sky.xpm": noiseXpm(64),
      "draft.cub": cub(),
    }),
  });
  await author.enter("gate.cub");
  await author.winAndEnter("hall.cub");
  await author.pause();
  const link = await author.shareLink();
  await author.expectAccessible();
  const files = await author.downloadZip(author.button("Download zip"));
  expect(Object.keys(files).sort()).toEqual(Object.keys(GAME).sort());
  await page.getByLabel("Built-in art in their place").check();
  const linked = async () =>
    unpackLink(new URL(await page.getByLabel("Share link").inputValue()).hash.slice(1));
  const plain = await linked();
  expect([...plain.files.keys()].sort()).toEqual(
    Object.keys(GAME)
      .filter((path) => /\.cub/.test(path))
      .sort(),
  );
  expect(Buffer.concat([...plain.files.values()]).toString()).not.toMatch(/(\.\/north| sky)\.xpm/);
  await page.getByLabel("Link to the whole game, 4 levels").uncheck();
  await expect.poll(async () => [...(await linked()).files.keys()].filter(isMap)).toEqual(["maps/hall.cub"]);

  const friend = new Player((await stranger(browser, page, watch)).page);
  await friend.open(link);
  await friend.screen("playing");
  await friend.button("Read it").click();
  await friend.screen("intro");
  await friend.playTheSecretWay();
  await friend.button("Quit").click();
  await expect(friend.myMaps()).toHaveText(["The Keep"]);
});

for (const start of ["maps/gate.cub", "game.cubcast"])
  test(`?url= of ${start} fetches every level, and each file once`, async ({ page, allowed }) => {
    const asked: string[] = [];
    allowed.errors.push(/Failed to load resource/);
    await page.route(`${SITE_URL}keep/**`, (route) => {
      const path = route.request().url().slice(`${SITE_URL}keep/`.length);
      asked.push(path);
      return route.fulfill(path in GAME ? { body: Buffer.from(GAME[path]) } : { status: 404 });
    });
    const player = new Player(page);
    await player.open(`./?url=keep/${start}`);
    await player.playTheSecretWay();
    expect(asked.filter((path) => path in GAME).sort()).toEqual(Object.keys(GAME).sort());
  });

test("a broken game.cubcast gets diagnostics, and its levels still play", async ({ page }) => {
  const player = new Player(page);
  await player.open();
  const broken = "LEVEL maps/gate.cub\nLEVEL maps/hal.cub\nCARRY helth\nLEVEL maps/attic.cub story=Up\n";
  await player.upload({ "keep.zip": zip({ ...GAME, "game.cubcast": broken }) });
  await player.enter("gate.cub");
  await expect(page.getByText("game.cubcast has 3 faults.")).toBeVisible();
  await player.pause();
  await player.button(/^\d warnings$/).click();
  await expect(page.getByRole("dialog").last()).toContainText(
    /game\.cubcast:2:7.*did you mean maps\/hall\.cub/,
  );
});
