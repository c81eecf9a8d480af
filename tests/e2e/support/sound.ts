// What the page sends to the loudspeakers, and files for it to play.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";

declare global {
  interface Window {
    /** In decibels. */
    levelAt?(pitch: number): number;
  }
}

/** One of tests/fixtures/sound. */
export const tone = (name: string) => readFileSync(`tests/fixtures/sound/${name}`);

/** One note, in 8-bit mono. */
export function wav(pitch: number, seconds: number): Uint8Array {
  const rate = 8000;
  const length = rate * seconds;
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  const numbers = { 4: 36 + length, 16: 16, 20: 0x1_0001, 24: rate, 28: rate, 32: 0x8_0001, 40: length };
  for (const [offset, value] of Object.entries(numbers)) header.writeUInt32LE(value, Number(offset));
  const note = Uint8Array.from({ length }, (_, i) => 128 + 100 * Math.sin((2 * Math.PI * pitch * i) / rate));
  return Buffer.concat([header, note]);
}

/** Call before the page opens. */
export async function listen(page: Page) {
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    let analyser: AnalyserNode | undefined;
    const tap = function (this: AudioNode, destination: AudioNode) {
      if (destination instanceof AudioDestinationNode && this.context instanceof AudioContext) {
        analyser ??= new AnalyserNode(this.context, { smoothingTimeConstant: 0 });
        Reflect.apply(connect, this, [analyser]);
      }
      return Reflect.apply(connect, this, [destination]);
    };
    Object.assign(AudioNode.prototype, { connect: tap });
    window.levelAt = (pitch) => {
      if (!analyser) return -Infinity;
      const levels = new Float32Array(analyser.frequencyBinCount);
      analyser.getFloatFrequencyData(levels);
      return levels[Math.round((pitch * analyser.fftSize) / analyser.context.sampleRate)];
    };
  });
  const level = (pitch: number) => page.evaluate((pitch) => window.levelAt?.(pitch), pitch);
  const watch = (pitch: number) =>
    expect.poll(() => level(pitch), { intervals: [30], message: `${pitch} Hz` });
  return {
    level,
    heard: (pitch: number) => watch(pitch).toBeGreaterThan(-40),
    gone: (pitch: number) => watch(pitch).toBeLessThan(-70),
  };
}
