// Has the browser read a sound file, off the page's thread. What is thrown says why the file cannot be played.

import type { Api } from "#api";
import type { Bytes } from "../base/bytes.ts";

export const DAMAGED = "it is damaged, or in an encoding that this browser does not support";

const MEDIA_TYPES = { wav: "audio/wav", mp3: "audio/mpeg", ogg: "audio/ogg" };
const FULL_SCALE = 0x8000;

/** Its length is known before anything is decoded, so that a long one need never be. */
export interface SoundFile {
  seconds: number;
  /** Streams it, until it is closed. */
  element?: HTMLAudioElement;
  decode(context: AudioContext): Promise<AudioBuffer>;
  close(): void;
}

/** `path` is in the engine's file system. */
export async function openSoundFile(api: Api, fs: typeof FS, path: string): Promise<SoundFile> {
  const { type, problem } = api.soundSignature(path);
  if (type === "unknown") throw new Error(problem ?? DAMAGED);
  const blob = new Blob([fs.readFile(path) as Bytes], { type: MEDIA_TYPES[type] });
  const file = (await openInBrowser(blob)) ?? (type === "wav" ? openInEngine(api, path) : undefined);
  if (!file) throw new Error(DAMAGED);
  return file;
}

async function openInBrowser(blob: Blob): Promise<SoundFile | undefined> {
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

/** For ADPCM, which browsers refuse. */
function openInEngine(api: Api, path: string): SoundFile | undefined {
  const { samples: bytes, channels, rate } = api.decodeWav(path);
  const samples = new Int16Array(bytes.buffer);
  if (samples.length === 0) return undefined;
  const length = samples.length / channels;
  const decode = async (context: AudioContext) => {
    const buffer = context.createBuffer(channels, length, rate);
    for (let channel = 0; channel < channels; channel++) {
      const side = buffer.getChannelData(channel);
      for (let i = 0; i < length; i++) side[i] = samples[i * channels + channel] / FULL_SCALE;
    }
    return buffer;
  };
  return { seconds: length / rate, decode, close() {} };
}

/** As the engine's mixer takes an effect: one channel of 16 bits, at this rate. */
export async function monoSamples(buffer: AudioBuffer, rate: number): Promise<Bytes> {
  const mixer = new OfflineAudioContext(1, Math.ceil(buffer.duration * rate), rate);
  const source = new AudioBufferSourceNode(mixer, { buffer });
  source.connect(mixer.destination);
  source.start();
  const floats = (await mixer.startRendering()).getChannelData(0);
  const samples = new Int16Array(floats.length);
  for (let i = 0; i < floats.length; i++)
    samples[i] = Math.max(-1, Math.min(floats[i], 1)) * (FULL_SCALE - 1);
  return new Uint8Array(samples.buffer);
}
