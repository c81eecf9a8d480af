// Downloads the engine and starts it on a canvas.

import { engineSize } from "#catalogue";
import createModule from "#engine";
import wasmUrl from "#engine.wasm?url";
import { followCanvas } from "./canvas.ts";
import { Engine, type EngineModule } from "./engine.ts";

interface LoadOptions {
  /** It must have the id "canvas", be in the document, and get its size from CSS. */
  canvas: HTMLCanvasElement;
  /** From 0 to 1. */
  onProgress?: (share: number) => void;
}

/** A module whose one function has a local of type v128. */
const SIMD_PROBE = "\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x0a\x06\x01\x04\x01\x01\x7b\x0b";

function hasSimd(): boolean {
  const probe = Uint8Array.from(SIMD_PROBE, (character) => character.charCodeAt(0));
  return typeof WebAssembly === "object" && WebAssembly.validate(probe);
}

/** The engine's code as it arrives, under the type that compiling it on the way needs, whatever the server said. */
async function download(onProgress: LoadOptions["onProgress"]): Promise<Response> {
  // These options match the page's <link rel="preload">, which has begun the download.
  const response = await fetch(wasmUrl, { mode: "no-cors", credentials: "include" });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      received += chunk.length;
      onProgress?.(Math.min(received / engineSize, 1));
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), {
    headers: { "Content-Type": "application/wasm" },
  });
}

/** The code for a map's own music and sounds comes with the first map that has any. */
function followSound(engine: Engine, module: EngineModule): void {
  const stop = engine.on("sound", async () => {
    stop();
    const { OwnSound } = await import("./own-sound.ts");
    const sound = new OwnSound(engine, module);
    engine.on("sound", () => sound.update());
    sound.update();
  });
}

/** Rejects with an Error whose message is fit to show: no wasm SIMD, or a failed download. */
export async function loadEngine({ canvas, onProgress }: LoadOptions): Promise<Engine> {
  if (!hasSimd())
    throw new Error(
      "This browser lacks WebAssembly SIMD, which cubcast needs. Chrome 108, Firefox 113, Safari 16.4 and later have it.",
    );
  const code = await WebAssembly.compileStreaming(download(onProgress)).catch((cause: Error) => {
    throw new Error(`The game could not be downloaded (${cause.message}). Check the connection and reload.`, {
      cause,
    });
  });
  const module = await new Promise<Awaited<ReturnType<typeof createModule>>>((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ) => {
      WebAssembly.instantiate(code, imports).then(receive, reject);
    };
    createModule({ canvas, instantiateWasm, printErr: console.warn }).then(resolve, reject);
  });
  const engine = new Engine(module, canvas);
  followCanvas(engine);
  followSound(engine, module);
  return engine;
}
