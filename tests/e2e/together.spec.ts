// Real games between separate browser profiles, through a broker on 127.0.0.1.

import { readFileSync } from "node:fs";
import { Fingers, hall, PAD, Pad, PHONE, setHidden } from "./support/devices.ts";
import { launchFirefox } from "./support/firefox.ts";
import { expect, zip } from "./support/fixtures.ts";
import { freePort } from "./support/host.ts";
import { cub, TEXTURES, xpm } from "./support/maps.ts";
import { type Player, test } from "./support/together.ts";

const WIDE_EXIT = ["11111", "1GGG1", "10001", "10001", "10N01", "10001", "11111"];
const WALLS = Object.fromEntries(Object.keys(TEXTURES).map((name) => [name, xpm("#ff0000")]));

async function hostMap(host: Player, text = hall()): Promise<string> {
  await host.open();
  await host.play(text, "test.cub", WALLS);
  return host.host();
}

async function startWith(host: Player, guest: Player): Promise<string> {
  const invite = await hostMap(host);
  await guest.accept(invite);
  await host.button("Start").click();
  await Promise.all([host.among(2), guest.among(2)]);
  return invite;
}

test("an invite leads into the host's own map, and nothing is contacted before Connect", async ({
  player,
  site,
}) => {
  const [host, guest] = [await player("Ada"), await player("Grace")];
  const fetched: string[] = [];
  host.page.on("request", (request) => fetched.push(request.url()));
  await host.open();
  await host.play(cub(), "test.cub", WALLS);
  await host.pause();
  expect(fetched.filter((url) => /together-.*\.(js|css)|site\.json/.test(url))).toEqual([]);
  expect(readFileSync("dist/sw.js", "utf8")).not.toContain("assets/together");

  await host.button("Play together").click();
  await expect(host.page.getByLabel("Invite link")).toHaveValue(/\/#join1\.[\da-f]{32}$/);
  const invite = await host.invite();
  await guest.open(invite);
  for (const one of [host, guest]) {
    await expect(one.lobby).toContainText(`contacts the broker ${new URL(site.settings.broker).host}`);
    await expect(one.lobby).toContainText("see one another's IP address");
    expect([one.toldBroker, await one.page.evaluate(() => window.peerConnections.length)]).toEqual([[], 0]);
  }
  await guest.expectAccessible();
  await guest.page.getByLabel("Your name").fill("<img src=x>");
  await host.connect();
  await guest.connect();
  await guest.page.getByRole("radio", { name: "Green" }).check();
  const row = host.lobby.getByRole("listitem").filter({ hasText: "<img src=x>" });
  await expect(row.getByRole("img", { name: "Green" })).toBeVisible();
  await expect(guest.button("Keep it in My maps")).toBeVisible();
  await host.expectAccessible();

  await host.button("Start").click();
  await Promise.all([host.among(2), guest.among(2)]);
  await guest.expectSeenWalkingBy(host);
  await host.expectSeenWalkingBy(guest);
  await guest.hold("KeyW", ({ x, y }) => Math.max(Math.abs(x - 3.5), Math.abs(y - 3.5)) > 2);
  await expect
    .poll(async () => (await guest.pixel(0.3, 0.4)).map((value) => value > 60))
    .toEqual([true, false, false]);
  expect([...host.toldBroker, ...guest.toldBroker].join()).not.toContain(invite.split(".").at(-1));

  await guest.pause();
  await guest.expectAccessible();
  await guest.button("Leave").click();
  await host.among(1);
  await expect(guest.page.locator("#my-maps")).toBeVisible();
  await expect(guest.page.locator("#my-maps .card")).toHaveCount(0);
  expect(new URL(guest.page.url()).hash).toBe("");
});

test("a hidden host stops nobody; a guest comes back after a drop and a reload, and goes on alone", async ({
  player,
}) => {
  const [host, guest] = [await player("Ada"), await player("Grace")];
  await startWith(host, guest);
  await setHidden(host.page, true);
  await host.screen("paused");
  await guest.expectSeenWalkingBy(host);

  const { slot } = await guest.self();
  const links = await guest.page.evaluate(() => window.peerConnections.length);
  await guest.page.evaluate(() => window.peerConnections.at(-1)?.close());
  await guest.page.waitForFunction((links) => window.peerConnections.length > links, links);
  await guest.among(2);
  await guest.expectSeenWalkingBy(host);

  await guest.page.reload();
  await guest.button("Connect").click();
  await guest.among(2);
  expect((await guest.self()).slot).toBe(slot);

  await host.page.close();
  await expect(guest.page.getByRole("alert")).toContainText("The host has left");
  await guest.button("Go on alone").click();
  await guest.among(1);
  await guest.expectSeenWalkingBy();
});

test("a phone joins a running game; a removed player's invite no longer works", async ({ player }) => {
  const [host, guest, late] = [await player("Ada"), await player("Grace"), await player("Linus", PHONE)];
  const invite = await startWith(host, guest);
  await late.open(invite);
  await expect(late.lobby.locator(".dialog-actions .consent")).toBeInViewport({ ratio: 1 });
  await late.button("Connect").click();
  await late.among(3);
  const start = await late.self();
  const fingers = await Fingers.on(late.page);
  await fingers.at(0, 120, 250);
  await fingers.at(0, 120, 180);
  await guest.until(({ players }) => Math.hypot(players[2].x - start.x, players[2].y - start.y) > 1);
  await fingers.lift(0);

  await host.pause();
  await host.button("Play together").click();
  await host.button("Remove Grace").click();
  await expect(guest.page.getByRole("alert")).toHaveText("The host has removed you from the game.");
  await late.among(2);
  const renewed = await host.invite();
  expect(renewed).not.toBe(invite);
  await expect(late.page).toHaveURL(renewed);

  await guest.page.reload();
  await guest.button("Connect").click();
  await late.page.reload();
  await late.button("Connect").click();
  await late.among(2);
  await expect(guest.page.getByRole("alert")).toContainText("The host was not found");
});

test("a whole game is won level by level, sets no best time, and replays", async ({ player }) => {
  const [host, guest] = [await player("Ada"), await player("Grace")];
  const levels = {
    "one.cub": cub(WIDE_EXIT.with(1, "1G001").with(3, "1N001").with(4, "10001")),
    "two.cub": hall(),
  };
  await host.open();
  await host.button("Invite friends").click();
  await host.connect();
  await guest.accept(await host.invite());
  await host.upload({
    "pair.zip": zip({ ...levels, ...WALLS, "game.cubcast": "LEVEL one.cub\nLEVEL two.cub\n" }),
  });
  await expect(guest.lobby.getByRole("heading", { name: "one" })).toBeVisible();
  await host.button("Start").click();
  await Promise.all([host.among(2), guest.among(2)]);
  await host.hold("KeyW", ({ screen }) => screen === "won");
  await expect(guest.page.getByRole("dialog", { name: "You all won" })).toContainText("The host picks");
  const recording = await guest.download(guest.button("Save the recording"));
  for (const one of [host, guest])
    expect(await one.page.evaluate(() => Object.keys(localStorage))).toEqual(["cubcast.player"]);

  await host.button("Next level").click();
  await guest.until(({ map }) => map === "two.cub");
  await Promise.all([host.among(2), guest.among(2)]);
  await guest.expectSeenWalkingBy(host);

  await guest.pause();
  await guest.button("Leave").click();
  await guest.upload({ "run.zip": recording });
  await guest.button("Watch it").click();
  await guest.until(({ watching, players }) => watching && players.length === 2);
  await expect(guest.page.getByRole("dialog", { name: "The run is over" })).toBeVisible();
});

test("against each other, the score limit ends the round, and a gamepad starts another", async ({
  player,
}) => {
  const [host, guest] = [await player("Ada"), await player("Grace")];
  await guest.accept(await hostMap(host, cub(["111", "101", "101", "101", "1N1", "111"])));
  await host.page.getByRole("radio", { name: "Against each other" }).check();
  await host.page.getByLabel("Score limit").selectOption("1");
  await expect(guest.lobby).toContainText("Against each other · first to 1 · 5 minutes");
  await host.button("Start").click();
  await Promise.all([host.among(2), guest.among(2)]);
  await host.hold("KeyF", ({ screen }) => screen === "won");
  await expect(host.page.getByRole("dialog", { name: "You won" })).toBeVisible();
  const result = guest.page.getByRole("dialog", { name: /Ada.? won/ });
  await expect(result.getByRole("cell")).toHaveText(["1", "0", "0", "1"]);

  const pad = new Pad(host.page);
  await pad.plug();
  // A result ignores buttons for a moment.
  while ((await host.state()).screen === "won") await pad.press(PAD.a);
  await Promise.all([host.among(2), guest.among(2)]);
  expect((await guest.state()).players.map(({ score }) => score)).toEqual([0, 0]);
});

test("a failure names its step", async ({ player, site, allowed }) => {
  const [host, guest] = [await player("Ada"), await player("Grace")];
  const alert = guest.page.getByRole("alert");
  await guest.open("./#join1.0123");
  await expect(alert).toContainText("This invite is damaged or cut short");
  await guest.button("Dismiss").click();

  // With no TURN server, a relay is a route that cannot be found.
  site.settings.iceTransportPolicy = "relay";
  const invite = await hostMap(host);
  await guest.page.clock.install();
  await guest.accept(invite);
  await expect(guest.lobby).toContainText("Finding a route");
  await guest.page.clock.fastForward(20_000);
  await expect(alert).toContainText("no route to them could be found");

  allowed.errors.push(/WebSocket connection to 'ws:\/\/127\.0\.0\.1/);
  const absent = `127.0.0.1:${await freePort()}`;
  site.settings.broker = `http://${absent}`;
  await guest.page.reload();
  await guest.button("Connect").click();
  await expect(alert).toContainText(`The broker, ${absent}, could not be reached`);
  await expect(guest.button("Try again")).toBeFocused();
});

test("@relay a game goes through coturn when no other route is allowed", async ({ player, site }) => {
  await site.relay();
  const [host, guest] = [await player("Ada"), await player("Grace")];
  await startWith(host, guest);
  await guest.expectSeenWalkingBy(host);
  expect([(await host.route()).kind, (await guest.route()).kind]).toEqual(["relay", "relay"]);
});

test("@firefox plays against Chromium", async ({ player }) => {
  const host = await player("Ada");
  const [firefox, invite] = await Promise.all([launchFirefox(), hostMap(host)]);
  try {
    await host.page.getByRole("radio", { name: "Against each other" }).check();
    await host.button("Start").click();
    const page = await firefox.newPage();
    const errors: string[] = [];
    page.on("pageerror", (error) => void errors.push(String(error)));
    await page.goto(invite);
    await page.locator("dialog .primary").click();
    await host.among(2);
    const state = () => page.evaluate(() => window.cubcast.state());
    await host.expectSeenWalkingBy({ state });

    const start = (await host.state()).players[1];
    await page.keyboard.down("KeyW");
    await host.until(({ players }) => Math.hypot(players[1].x - start.x, players[1].y - start.y) > 0.5);
    expect(await page.evaluate(() => document.querySelector("#notices")?.textContent)).toBe("");
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
