// The converter's C code, off the page's thread. Its memory goes back when the worker ends.

import type { Api } from "#api";
import createModule from "#converter";
import wasmUrl from "#converter.wasm?url";
import { messageOf } from "../base/errors.ts";
import { Marshaller } from "../engine/marshal.ts";

/** The part of api.h that is linked into this module. */
export type ConverterApi = Pick<Api, "convert" | "convertObjection" | "convertNames">;

export interface Call {
  name: keyof ConverterApi;
  values: unknown[];
}

export type Answer = { value: unknown } | { failure: string };

async function load(): Promise<ConverterApi> {
  const response = await fetch(wasmUrl).catch(() => undefined);
  if (!response?.ok) throw new Error("The converter could not be downloaded. Check the connection.");
  const module = await createModule({ wasmBinary: await response.arrayBuffer(), locateFile: () => wasmUrl });
  // After a trap the module's memory cannot be trusted, so the next call gets a new one.
  return new Marshaller(module, () => (loading = undefined)).bind();
}

let loading: Promise<ConverterApi> | undefined;

async function answer({ name, values }: Call): Promise<Answer> {
  try {
    loading ??= load();
    const api = await loading.catch((error) => {
      loading = undefined;
      throw error;
    });
    return { value: Reflect.apply(api[name], api, values) };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

addEventListener("message", async ({ data, ports: [reply] }: MessageEvent<Call>) =>
  reply.postMessage(await answer(data)),
);
