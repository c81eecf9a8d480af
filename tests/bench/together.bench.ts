// Times an invite, and counts a guest's traffic, between browser profiles on this computer.

import { type Player, test } from "../e2e/support/together.ts";
import { median, printTable, type Row } from "./table.ts";

const VIEWPORT = { width: 480, height: 270 };
const INVITES = 5;
const TRAFFIC_MS = 10_000;
/** IPv4's and UDP's, which WebRTC's counts leave out. */
const HEADER_BYTES = 28;

async function hostRunning(host: Player, map: string): Promise<string> {
  await host.open(`./?map=${map}`);
  await host.screen("playing");
  const invite = await host.host();
  await host.button("Start").click();
  await host.among(1);
  return invite;
}

/** In the guest's own clock, from the start of its navigation. Connect is pressed as soon as it is there. */
async function timeInvite(guest: Player, invite: string): Promise<Row> {
  await guest.page.goto(invite, { waitUntil: "commit" });
  return guest.page.evaluate(async () => {
    const when = async (isSo: () => unknown) => {
      while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 5));
      return performance.now();
    };
    const connect = () => document.querySelector<HTMLElement>("dialog .primary");
    const asked = await when(connect);
    connect()?.click();
    const admitted = await when(() => document.querySelector("dialog.wide"));
    const playing = await when(() =>
      window.cubcast.state().players.some((one) => one.isViewer && one.slot > 0 && one.present),
    );
    return { "asked to connect": asked, admitted, playing };
  });
}

test("from an invite to playing", async ({ player }) => {
  const rows: Row[] = [];
  for (const map of ["arena-1", "tide-1"]) {
    const host = await player("Host", { viewport: VIEWPORT });
    const invite = await hostRunning(host, map);
    const times: Row[] = [];
    for (let count = 0; count < INVITES; count++) {
      const guest = await player("Guest");
      times.push(await timeInvite(guest, invite));
      await guest.page.close();
    }
    const medians = Object.keys(times[0]).map((step) => [
      step,
      median(times.map((row) => Number(row[step]))),
    ]);
    rows.push({ map, ...Object.fromEntries(medians) });
    await host.page.close();
  }
  printTable(
    `From opening an invite in a new profile to playing in a running game, in ms: the median of ${INVITES}.`,
    rows,
  );
});

test("from the host's leaving to the guest's being told", async ({ player }) => {
  const ways = {
    "closes its tab": (host: Player) => host.page.close(),
    freezes: async ({ page }: Player) => {
      const session = await page.context().newCDPSession(page);
      await session.send("Debugger.enable");
      await session.send("Debugger.pause");
    },
  };
  const rows: Row[] = [];
  for (const [way, leave] of Object.entries(ways)) {
    const [host, guest] = [
      await player("Host", { viewport: VIEWPORT }),
      await player("Guest", { viewport: VIEWPORT }),
    ];
    await guest.accept(await hostRunning(host, "arena-1"));
    await guest.among(2);
    await leave(host);
    const start = performance.now();
    await guest.page.waitForFunction(() => document.querySelector("dialog [role=alert]"));
    rows.push({ "the host": way, "told after": performance.now() - start });
    await guest.page.close();
  }
  printTable("From the host's leaving to the guest's being told, in ms.", rows);
});

/** Runs, fires and turns by a different amount in each frame, which is the most that a command can hold. */
async function keepMoving({ page }: Player): Promise<void> {
  for (const key of ["KeyW", "KeyF"]) await page.keyboard.down(key);
  await page.evaluate(() => {
    const pad = {
      id: "Pad",
      index: 0,
      mapping: "standard",
      connected: true,
      buttons: [],
      axes: [0, 0, 0, 0],
    };
    navigator.getGamepads = () => [
      { ...pad, timestamp: performance.now(), axes: pad.axes.map(() => 2 * Math.random() - 1) } as never,
    ];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
  });
}

test("a guest's traffic", async ({ player }) => {
  const viewport = { width: 320, height: 200 };
  const players = [await player("Host", { viewport })];
  const invite = await hostRunning(players[0], "arena-3");
  await keepMoving(players[0]);
  const rows: Row[] = [];
  for (const count of [2, 8]) {
    while (players.length < count) {
      const guest = await player(`Guest ${players.length}`, { viewport });
      await guest.accept(invite);
      await guest.among(players.push(guest));
      await keepMoving(guest);
    }
    const before = await players[1].route();
    await players[1].page.waitForTimeout(TRAFFIC_MS);
    const after = await players[1].route();
    const rate = (name: Exclude<keyof typeof after, "kind">) =>
      (after[name] - before[name]) / (after.timestamp - before.timestamp);
    rows.push({
      players: String(count),
      up: rate("bytesSent") + HEADER_BYTES * rate("packetsSent"),
      down: rate("bytesReceived") + HEADER_BYTES * rate("packetsReceived"),
      "packets up a second": 1000 * rate("packetsSent"),
      "packets down a second": 1000 * rate("packetsReceived"),
    });
  }
  printTable(
    "A guest's traffic while everybody moves and fires, in KB/s, by getStats and with every header down to IPv4's.",
    rows,
  );
});
