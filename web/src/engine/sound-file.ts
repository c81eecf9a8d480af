// Has the browser read a sound file, off the page's thread. What is thrown says why the file cannot be played.

import type { Api } from "#api";
import type { Bytes } from "../base/bytes.ts";

export const DAMAGED = "it is damaged, or in an encoding that this browser does not support";

const MEDIA_TYPES = { wav: "audio/wav", mp3: "audio/mpeg", ogg: "audio/ogg" };
const FULL_SCALE = 0x7fff;

/** Its length is known before anything is decoded, so that a long one need never be. */
export interface SoundFile {
  seconds: number;
  /** Streams it, until it is closed. */
  element: HTMLAudioElement;
  decode(context: AudioContext): Promise<AudioBuffer>;
  close(): void;
}

/** `path` is in the engine's file system. */
export async function openSoundFile(api: Api, fs: typeof FS, path: string): Promise<SoundFile> {
  const { type, problem } = api.soundSignature(path);
  if (type === "unknown") throw new Error(problem ?? DAMAGED);
  const open = (bytes: Uint8Array) => openBlob(new Blob([bytes as Bytes], { type: MEDIA_TYPES[type] }));
  let file = await open(fs.readFile(path));
  if (type === "wav") file ??= await open(api.wavAsPcm(path));
  if (!file) throw new Error(DAMAGED);
  return file;
}

async function openBlob(blob: Blob): Promise<SoundFile | undefined> {
  const element = new Audio();
  const url = URL.createObjectURL(blob);
  const close = () => {
    element.removeAttribute("src");
    element.load();
    URL.revokeObjectURL(url);
  };
  const opened = await new Promise((settle) => {
    element.addEventListener("loadedmetadata", () => settle(true));
    element.addEventListener("error", () => settle(false));
    element.preload = "metadata";
    element.src = url;
    element.load();
  });
  const decode = async (context: AudioContext) =>
    context.decodeAudioData(await blob.arrayBuffer()).catch((cause) => {
      throw new Error(DAMAGED, { cause });
    });
  if (opened) return { seconds: element.duration, element, decode, close };
  close();
}

/** As the engine's mixer takes an effect: one channel of 16 bits, at this rate. */
export async function monoSamples(buffer: AudioBuffer, rate: number): Promise<Bytes> {
  const mixer = new OfflineAudioContext(1, Math.ceil(buffer.duration * rate), rate);
  const source = new AudioBufferSourceNode(mixer, { buffer });
  source.connect(mixer.destination);
  source.start();
  const floats = (await mixer.startRendering()).getChannelData(0);
  const samples = new Int16Array(floats.length);
  for (let i = 0; i < floats.length; i++) samples[i] = Math.max(-1, Math.min(floats[i], 1)) * FULL_SCALE;
  return new Uint8Array(samples.buffer);
}
