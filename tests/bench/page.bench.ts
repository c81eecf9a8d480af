// Times what a user waits for in the page, served as a host that gzips would serve it.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, dirname, extname } from "node:path";
import { gzipSync } from "node:zlib";
import { type Page, test } from "@playwright/test";
import { packLink } from "../../web/src/link/link.ts";
import { Editor } from "../e2e/support/editor.ts";
import { PORT, SITE_URL } from "../e2e/support/environment.ts";
import { drop } from "../e2e/support/files.ts";
import { denyWebGl } from "../e2e/support/fixtures.ts";
import { CONTENT_TYPES, siteFiles } from "../e2e/support/host.ts";
import {
  generateLongGame,
  generateWiredGame,
  heaviestMap,
  LEGEND,
  mapsIn,
  PROJECTS,
  REPOSITORIES,
  zipOf,
} from "./projects.ts";
import { Stopwatch } from "./stopwatch.ts";
import { median, printTable, type Row } from "./table.ts";

const TYPES: Record<string, string> = { ...CONTENT_TYPES, ".wasm": "application/wasm" };
const CONNECTIONS = [
  { megabits: 10, latency: 40 },
  { megabits: 1.6, latency: 150 },
];
const STROKE_PIXELS = 50;
const PLAY_MS = 2000;
const KEY_PRESSES = 5;
const DROPS = 5;

const site = new Map<string, Buffer>();
const server = createServer(({ url = "" }, response) => {
  const name = new URL(url, SITE_URL).pathname.slice(new URL(SITE_URL).pathname.length) || "index.html";
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  const headers = { "Content-Type": type, "Content-Encoding": "gzip", "Cache-Control": "max-age=600" };
  if (site.has(name)) response.writeHead(200, headers).end(site.get(name));
  else response.writeHead(404).end();
});
const waits: Row[] = [];
const frames: Row[] = [];
const evidence: Row[] = [];

test.beforeAll(() => {
  for (const [name, content] of Object.entries(siteFiles())) site.set(name, gzipSync(content));
  server.listen(PORT, "127.0.0.1");
});

test.afterAll(() => {
  server.close();
  printTable(
    'Waits in the page, at 1280x720, in ms. "busy" is the processor time of the main thread. So is its longest task,\n' +
      `which is given apart for the time that a progress bar was up. "whole pictures" is later than "ms" where a map\nbegins on drafts.\n${LEGEND}`,
    waits,
  );
  printTable(
    "A frame in the page while turning, at 1280x720, in ms of the main thread's processor time.\n" +
      `"key to picture" is by the clock, the median of ${KEY_PRESSES}. Where WebGL is software, it sets the frame rate.`,
    frames,
  );
  printTable(
    `What reading the sources adds to a dropped folder, in ms by the clock: the median of ${DROPS} visits.`,
    evidence,
  );
});

const isDrawn = () => window.cubcast.state().screen === "playing" && window.cubcast.state().tick > 0;
const viewFollows = () => performance.getEntriesByName("view").length > 0;
/** An edit reaches the grid in the frame after its input. */
const gridFollows = () => performance.getEntriesByName("input").length > 0;

/** Gives a function that times a wait in this page and adds its row. */
async function timer(page: Page, input: string) {
  const stopwatch = await Stopwatch.on(page);
  return async <Argument>(...[wait, ...how]: Parameters<typeof stopwatch.wait<Argument>>) => {
    waits.push({ wait, input, ...(await stopwatch.wait(`${input} ${wait}`, ...how)) });
  };
}

for (const { megabits, latency } of CONNECTIONS) {
  test(`first visit at ${megabits} Mbit/s`, async ({ page, context }) => {
    const time = await timer(page, `${megabits} Mbit/s, ${latency} ms away`);
    const session = await context.newCDPSession(page);
    const bytes = (megabits * 1e6) / 8;
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency,
      downloadThroughput: bytes,
      uploadThroughput: bytes,
    });
    await time("first visit to first frame", "./?map=tide-1", isDrawn);
  });
}

test("replay", async ({ page }) => {
  const time = await timer(page, "medina-5");
  const editor = new Editor(page);
  const map = "maps/medina-5.cub";
  const run = new Uint8Array(readFileSync("tests/replays/medina-5.cubrec"));
  await editor.open(`./#${await packLink({ map, files: new Map([[map, new Uint8Array()]]), run })}`);
  await time("start a replay", () => editor.button("Watch it").click(), isDrawn);
});

for (const project of PROJECTS) {
  test(`project ${project.name}`, async ({ page, context }) => {
    const folder = project.folder();
    const [map, zip, count] = [heaviestMap(folder), zipOf(folder), mapsIn(folder).length];
    const time = await timer(page, project.name);
    const editor = new Editor(page);
    await editor.open();

    let play = () => page.locator("#pick-files").setInputFiles(zip);
    if (count > 1) {
      const listed = (count: number) => document.querySelectorAll(".map-list .card").length === count;
      await time("zip to its best map", play, isDrawn);
      await editor.pause();
      const list = page.getByRole("dialog").getByRole("button", { name: "All maps" });
      await time("list the maps", () => list.click(), listed, count);
      let card = page.locator(".map-list button", { has: page.getByText(basename(map), { exact: true }) });
      if (map.includes("/")) card = card.filter({ hasText: `${dirname(map)}/` });
      play = () => card.first().click();
    }
    await time("map to first frame", play, isDrawn);

    await editor.pause();
    const share = () => editor.button("Share").click();
    await time("make a link", share, () => document.querySelector("dialog.share"));
    const link = await page.locator(".share-field input").inputValue();
    await editor.button("Close").click();

    const edit = page.getByRole("dialog").getByRole("button", { name: "Edit", exact: true });
    await time("open the editor", () => edit.click(), viewFollows);
    await editor.brush("Door").click();
    const { x = 0, y = 0, width = 0, height = 0 } = (await editor.grid.boundingBox()) ?? {};
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + STROKE_PIXELS, y + height / 2);
    await time("stroke to 3D view", () => page.mouse.up(), viewFollows);
    await editor.textBox.press("Control+Home");
    await time("typing to 3D view", () => page.keyboard.press("Enter"), viewFollows);
    await page.close();

    if (link) await (await timer(await context.newPage(), project.name))("open a link", link, isDrawn);
  });
}

test("editing a wired game", async ({ page }) => {
  const time = await timer(page, "wired");
  const editor = new Editor(page);
  await editor.open();
  await page.locator("#pick-files").setInputFiles(zipOf(generateWiredGame()));
  await editor.screen("playing");
  await editor.pause();
  const edit = page.getByRole("dialog").getByRole("button", { name: "Edit", exact: true });
  await time("open the editor", () => edit.click(), viewFollows);
  /** Times the end of a drag, to the frame that shows it on the grid or in the 3D view. */
  const drag = async (wait: string, goal: () => unknown, ...cells: [number, number][]) => {
    const points: [number, number][] = [];
    for (const cell of cells) points.push(await editor.pointOf(cell));
    for (const [index, point] of points.entries()) {
      await page.mouse.move(...point);
      if (index === 0) await page.mouse.down();
    }
    await time(wait, () => page.mouse.up(), goal);
  };
  for (const [row, [to, goal]] of Object.entries({ grid: gridFollows, "3D view": viewFollows }).entries()) {
    const y = 42 + 60 * row;
    await editor.brush("Wall").click();
    await drag(`stroke to ${to}`, goal, [42, y], [47, y]);
    await editor.tool("Wire");
    await drag(`wire to ${to}`, goal, [44, y], [45, y + 8]);
    await editor.tool("Select");
    await editor.drag([10, 10], [50, 50]);
    await editor.button("Copy").click();
    await editor.button("Paste").click();
    await drag(`paste 41x41 cells to ${to}`, goal, [130, y + 8]);
    await drag(`move them to ${to}`, goal, [130, y + 8], [140, y + 8]);
  }
});

test("publishing a game", async ({ page }) => {
  const time = await timer(page, "30 levels");
  const editor = new Editor(page);
  await editor.open();
  await page.locator("#pick-files").setInputFiles(zipOf(generateLongGame()));
  await editor.screen("playing");
  await editor.pause();
  await page.getByRole("dialog").getByRole("button", { name: "Edit", exact: true }).click();
  const [open, save] = [editor.button("Publish"), editor.button("Download the zip")];
  await open.waitFor();
  await time(
    "Publish: check every level",
    () => open.click(),
    () => document.querySelector("dialog.publish"),
  );
  await time(
    "Publish: make the zip",
    () => save.click(),
    () => document.querySelector(".publish .good"),
  );
});

for (const repository of REPOSITORIES) {
  test(`evidence of ${repository.name}`, async ({ page }) => {
    const folder = repository.folder();
    const times: number[] = [];
    while (times.length < DROPS) {
      await new Editor(page).open();
      await drop(page, folder);
      const measure = await page.waitForFunction(
        () => performance.getEntriesByName("evidence")[0]?.duration,
        undefined,
        { polling: 250 },
      );
      times.push(await measure.jsonValue());
    }
    evidence.push({ repository: repository.name, ms: median(times) });
  });
}

for (const webgl of [true, false]) {
  for (const map of ["maze", "medina-5"]) {
    const name = `${map}, ${webgl ? "WebGL" : "no WebGL"}`;
    test(`frames of ${name}`, async ({ page }) => {
      const stopwatch = await Stopwatch.on(page);
      const game = new Editor(page);
      await game.fixResolution();
      if (!webgl) await denyWebGl(page.context());
      await game.open(`./?map=${map}`);
      await game.screen("playing");
      await page.keyboard.down("ArrowRight");
      await game.ticks(30);
      const frame = await stopwatch.frames(name, () => page.waitForTimeout(PLAY_MS));
      await page.keyboard.up("ArrowRight");

      const delays: number[] = [];
      while (delays.length < KEY_PRESSES) {
        await game.ticks(5);
        delays.push(await stopwatch.answerTo("ArrowRight"));
      }
      frames.push({ map: name, ...frame, "key to picture": median(delays) });
    });
  }
}
