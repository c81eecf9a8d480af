// A map's own music and sounds. The engine says which files should be heard, and how loudly. Music plays in
// the browser, beside the engine's mixer; an effect's samples go to that mixer, which places them in the world.

import { LIMIT_SOUND_SECONDS } from "#api";
import { messageOf } from "../base/errors.ts";
import { baseName } from "../base/paths.ts";
import { showToast } from "../ui/notices.ts";
import type { Engine, EngineModule } from "./engine.ts";
import { DAMAGED, monoSamples, openSoundFile, type SoundFile } from "./sound-file.ts";

const MUSIC_SLOT = 0;
/** A media element leaves a gap as it loops, so music up to this long is decoded whole. */
const STREAM_AFTER_SECONDS = 45;
/** For what an MP3's encoder adds. */
const MARGIN_SECONDS = 0.5;
const DECLICK_SECONDS = 0.002;
const VOLUME_GLIDE_SECONDS = 0.01;

/** A file that is loading, has loaded or has failed. Aborting takes back all that it has set up. */
interface Slot {
  inode: number;
  controller: AbortController;
}

export class OwnSound {
  private readonly slots: (Slot | undefined)[] = [];
  private readonly context: AudioContext;
  private readonly volume: GainNode;
  private stream?: HTMLAudioElement;
  /** One file is decoded at a time, which bounds the memory. */
  private queue = Promise.resolve();

  constructor(
    private readonly engine: Engine,
    private readonly module: EngineModule,
  ) {
    this.context = module.SDL2.audioContext;
    this.volume = new GainNode(this.context, { gain: 0 });
    this.volume.connect(this.context.destination);
  }

  update(): void {
    const { files, musicGain, audible } = this.engine.api.ownSound();
    this.volume.gain.setTargetAtTime(musicGain, this.context.currentTime, VOLUME_GLIDE_SECONDS);
    for (const [slot, path] of files.entries()) this.fill(slot, path);
    // Where play() needs a gesture, the next one comes here again.
    if (audible) this.stream?.play().catch(() => {});
    else this.stream?.pause();
  }

  /** A file that the project has replaced is another, under the same path. */
  private inodeOf(path: string): number | undefined {
    const { FS } = this.module;
    return path && FS.analyzePath(path, false).exists ? FS.stat(path).ino : undefined;
  }

  private fill(slot: number, path: string): void {
    const inode = this.inodeOf(path);
    if (inode === this.slots[slot]?.inode) return;
    this.slots[slot]?.controller.abort();
    this.slots[slot] = undefined;
    if (inode === undefined) return;
    const controller = new AbortController();
    this.slots[slot] = { inode, controller };
    this.queue = this.queue.then(() => this.load(slot, path, controller.signal));
  }

  private async load(slot: number, path: string, signal: AbortSignal): Promise<void> {
    const fallback = slot === MUSIC_SLOT ? "there is no music" : "a built-in sound plays";
    const report = (problem: string) =>
      signal.aborted || showToast(`${baseName(path)} cannot be played, so ${fallback}: ${problem}.`);
    let file: SoundFile | undefined;
    try {
      signal.throwIfAborted();
      file = await openSoundFile(this.engine.api, this.module.FS, path);
      signal.throwIfAborted();
      if (slot !== MUSIC_SLOT) await this.setSound(slot, file, signal);
      else if (file.seconds <= STREAM_AFTER_SECONDS) await this.loopMusic(file, signal);
      else {
        file.element.addEventListener("error", () => report(DAMAGED));
        signal.addEventListener("abort", file.close);
        return this.streamMusic(file.element, signal);
      }
    } catch (error) {
      report(messageOf(error));
    }
    file?.close();
  }

  private async loopMusic(file: SoundFile, signal: AbortSignal): Promise<void> {
    const buffer = await file.decode(this.context);
    signal.throwIfAborted();
    fadeEnds(buffer);
    const source = new AudioBufferSourceNode(this.context, { buffer, loop: true });
    source.connect(this.volume);
    source.start();
    signal.addEventListener("abort", () => source.stop());
  }

  private streamMusic(element: HTMLAudioElement, signal: AbortSignal): void {
    const source = this.context.createMediaElementSource(element);
    source.connect(this.volume);
    element.loop = true;
    this.stream = element;
    signal.addEventListener("abort", () => {
      source.disconnect();
      this.stream = undefined;
    });
    this.update();
  }

  private async setSound(id: number, file: SoundFile, signal: AbortSignal): Promise<void> {
    checkEffectLength(file.seconds);
    const buffer = await file.decode(this.context);
    // The length of an MP3 is only an estimate until it has been decoded.
    checkEffectLength(buffer.duration);
    const samples = await monoSamples(buffer, this.context.sampleRate);
    signal.throwIfAborted();
    this.engine.api.setSound(id, samples);
    signal.addEventListener("abort", () => this.engine.api.setSound(id, new Uint8Array()));
  }
}

function checkEffectLength(seconds: number): void {
  if (seconds > LIMIT_SOUND_SECONDS + MARGIN_SECONDS)
    throw new Error(`it is longer than ${LIMIT_SOUND_SECONDS} seconds, the limit for a sound effect`);
}

/** Or a loop would click where its end meets its start. */
function fadeEnds(buffer: AudioBuffer): void {
  const length = Math.min(DECLICK_SECONDS * buffer.sampleRate, buffer.length / 2);
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < length; i++) {
      samples[i] *= i / length;
      samples[samples.length - 1 - i] *= i / length;
    }
  }
}
