// Draws a result as a picture: a view from the run, with the level's name, its tally and where to play it.

import type { RunSummary } from "#api";
import { clock } from "../base/words.ts";
import { engine } from "../engine/instance.ts";
import { tallyRows } from "../menus/tally.ts";
import { modeName } from "../storage/settings.ts";
import { h } from "../ui/dom.ts";
import { rankBadge } from "../ui/rank.ts";

const SIZE = { width: 1200, height: 630 };
const MARGIN = 48;
const BADGE_RADIUS = 72;

type Context = CanvasRenderingContext2D;

const token = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** Text that is too wide for its room gets smaller. Returns its width. */
function write(context: Context, text: string, x: number, y: number, style: TextStyle): number {
  const { size, color, room, family = "sans" } = style;
  const setSize = (pixels: number) => (context.font = `700 ${pixels}px ${token(family)}`);
  setSize(size);
  if (room) setSize(size * Math.min(room / context.measureText(text).width, 1));
  context.fillStyle = color;
  context.fillText(text, x, y);
  return context.measureText(text).width;
}

interface TextStyle {
  size: number;
  color: string;
  room?: number;
  family?: "sans" | "mono";
}

function drawView(context: Context): void {
  const { width, height } = SIZE;
  const pixels = engine.api.runPicture(width, height);
  context.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  const shade = context.createLinearGradient(0, 0, 0, height);
  for (const [place, alpha] of [
    [0, "b0"],
    [0.2, "00"],
    [0.45, "00"],
    [0.72, "c0"],
    [1, "f0"],
  ] as const)
    shade.addColorStop(place, token("night") + alpha);
  context.fillStyle = shade;
  context.fillRect(0, 0, width, height);
}

function drawRank(context: Context, rank: string): void {
  // The style sheet knows each rank's colour.
  const badge = document.body.appendChild(rankBadge(rank));
  const { color } = getComputedStyle(badge);
  badge.remove();
  const [x, y] = [SIZE.width - MARGIN - BADGE_RADIUS, SIZE.height - MARGIN - BADGE_RADIUS];
  context.arc(x, y, BADGE_RADIUS, 0, 2 * Math.PI);
  Object.assign(context, {
    fillStyle: token("night"),
    strokeStyle: color,
    lineWidth: 8,
    textAlign: "center",
  });
  context.fill();
  context.stroke();
  write(context, rank, x, y + 34, { size: 96, color });
}

function drawFigures(context: Context, run: RunSummary, room: number): void {
  const figures = [
    ["Time", clock(run.seconds, 2)],
    ...(run.par > 0 ? [["Par", clock(run.par)]] : []),
    ...tallyRows(run).flatMap(({ name, done, text }) => (name === "Pace" ? [] : [[name, text(done)]])),
  ];
  let x = MARGIN;
  for (const [name, value] of figures) {
    const label = write(context, name, x, SIZE.height - MARGIN - 52, { size: 22, color: token("muted") });
    const style = {
      size: 46,
      color: token("text"),
      family: "mono",
      room: room / figures.length - 16,
    } as const;
    x += Math.max(label, write(context, value, x, SIZE.height - MARGIN, style)) + 44;
  }
}

export async function resultPicture(run: RunSummary, title: string, address: string): Promise<Blob> {
  const canvas = h("canvas", SIZE);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as Context;
  drawView(context);
  Object.assign(context, { shadowColor: "#000", shadowBlur: 12 });
  const half = SIZE.width / 2 - MARGIN;
  const room = SIZE.width - 3 * MARGIN - 2 * BADGE_RADIUS;
  const game = [run.gameTitle ?? "cubcast", modeName(run.difficulty)].filter(Boolean).join(" · ");
  write(context, game, MARGIN, MARGIN + 16, { size: 32, color: token("accent"), room: half - MARGIN });
  write(context, title, MARGIN, SIZE.height - MARGIN - 108, { size: 64, color: token("text"), room });
  drawFigures(context, run, room);
  context.textAlign = "right";
  write(context, address, SIZE.width - MARGIN, MARGIN + 16, { size: 28, color: token("text"), room: half });
  if (run.tally.rank) drawRank(context, run.tally.rank);
  // The one type that every clipboard takes.
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No picture could be made.")))),
  );
}
