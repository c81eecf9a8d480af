// A level, won with two thumbs on a slow phone. It plays in real time, so it takes minutes and runs only on
// request: `E2E_SLOW=1 make e2e T=phone`. Its screenshots go to test-results.

import { readFileSync } from "node:fs";
import { Fingers, PHONE, touchButton, turned } from "./support/devices.ts";
import { expect, type Game, test } from "./support/fixtures.ts";

interface Step {
  x: number;
  y: number;
  door: boolean;
}

/** The middles of the cells on the shortest walk from the start to each key in turn, and on to the lanyard. */
function routeThrough(text: string): Step[] {
  const rows = text.slice(text.indexOf("\nMAP\n") + 5).split("\n");
  const legend = new Map(
    [...text.matchAll(/^DEF (\S) (.*)/gm)].map(([, symbol, meaning]) => [symbol, meaning]),
  );
  const meaningAt = (x: number, y: number) => {
    const symbol = rows[y][x];
    return legend.get(symbol) ?? { 1: "wall", D: "door" }[symbol] ?? symbol;
  };
  const missingKeys = new Set(["red", "green", "blue", "yellow"]);
  const walkToNextFind = (from: Step): Step[] => {
    const missing = `(${[...missingKeys].join("|")})`;
    const goal = new RegExp(`^item medal|^key ${missing}`);
    const barred = new RegExp(`^(wall|window|grate|secret)| solid|lock=${missing}`);
    const routes = new Map([[`${from.x},${from.y}`, [from]]]);
    for (const route of routes.values()) {
      const here = route[route.length - 1];
      if (goal.test(meaningAt(here.x, here.y))) return route;
      for (const [x, y] of [
        [here.x + 1, here.y],
        [here.x - 1, here.y],
        [here.x, here.y + 1],
        [here.x, here.y - 1],
      ]) {
        const meaning = meaningAt(x, y);
        if (barred.test(meaning) || routes.has(`${x},${y}`)) continue;
        routes.set(`${x},${y}`, [...route, { x, y, door: meaning.startsWith("door") }]);
      }
    }
    throw new Error(`Nothing like ${goal} can be reached.`);
  };
  const y = rows.findIndex((row) => row.includes("N"));
  const route = [{ x: rows[y].indexOf("N"), y, door: false }];
  for (;;) {
    route.push(...walkToNextFind(route[route.length - 1]).slice(1));
    const { x, y } = route[route.length - 1];
    const [kind, colour] = meaningAt(x, y).split(" ");
    if (kind !== "key") return route.map((step) => ({ ...step, x: step.x + 0.5, y: step.y + 0.5 }));
    missingKeys.delete(colour);
  }
}

const STICK = { x: 150, y: 250, reach: 50 };
const LOOK = { x: 520, y: 170, pixelsADegree: 3 };

function photograph(game: Game, name: string): Promise<unknown> {
  return game.page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

/** Runs the route until the level ends, one way or the other. */
async function run(game: Game, fingers: Fingers, route: Step[]): Promise<void> {
  const use = await touchButton(game.page, "Use");
  await fingers.at(0, STICK.x, STICK.y);
  let next = 1;
  let usedAt = 0;
  const pictures: Promise<unknown>[] = [];
  for (let state = await game.state(); state.screen === "playing"; state = await game.state()) {
    const distanceTo = (step: Step) => Math.hypot(step.x - state.x, step.y - state.y);
    while (next + 1 < route.length && (distanceTo(route[next]) < 0.6 || distanceTo(route[next + 1]) < 1))
      next++;
    const step = route[next];
    const turn = turned(state, { angle: (Math.atan2(step.x - state.x, state.y - step.y) * 180) / Math.PI });
    const swiped = Math.abs(turn) > 15 ? Math.max(-45, Math.min(45, turn)) : 0;
    const push = ((turn - swiped) * Math.PI) / 180;
    const touches = [
      fingers.at(0, STICK.x + STICK.reach * Math.sin(push), STICK.y - STICK.reach * Math.cos(push)),
    ];
    if (swiped)
      touches.push(
        fingers.at(1, LOOK.x, LOOK.y),
        fingers.at(1, LOOK.x + swiped * LOOK.pixelsADegree, LOOK.y),
        fingers.lift(1),
      );
    if (step.door && !swiped && state.tick > usedAt + 60) {
      usedAt = state.tick;
      // Not awaited: the game would run on with the thumbs frozen.
      pictures.push(photograph(game, `door-${next}`));
      touches.push(fingers.at(2, ...use), fingers.lift(2));
    }
    await Promise.all(touches);
  }
  await fingers.lift(0);
  await Promise.all([...pictures, photograph(game, "end")]);
}

test.use(PHONE);
test.skip(!process.env.E2E_SLOW, "set E2E_SLOW=1 to play a whole level");

test("campus-1 can be won by touch with the CPU slowed four times", async ({ game, page }) => {
  test.setTimeout(600_000);
  const route = routeThrough(readFileSync("maps/campus-1.cub", "utf8"));
  await game.open("./?map=campus-1.cub");
  await game.screen("playing");
  const fingers = await Fingers.on(page);
  await fingers.session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await fingers.tap(1, LOOK.x, LOOK.y);

  // These thumbs never hide. When a warden catches them they try again, and set off later in his round.
  for (let attempt = 0; attempt < 8; attempt++) {
    await game.ticks(attempt * 150);
    await run(game, fingers, route);
    if ((await game.state()).screen === "won") break;
    await page.getByRole("button", { name: /again|retry/i }).tap();
    await game.screen("playing");
  }
  expect((await game.state()).screen).toBe("won");
});
