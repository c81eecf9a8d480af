// Calls into the engine's C, and notices if it dies.

/** What the build exports of Emscripten's runtime. */
export interface EngineModule {
  FS: typeof FS;
  HEAPU8: Uint8Array;
  /** Called by C: see `tell_page` in src/platform/web/main.c. */
  onNews(news: number, value: number): void;
  [name: `_${string}`]: (...values: number[]) => number;
}

/** A string arrives in C as a terminated `char *`, bytes as a pointer and then a length, null as NULL. */
export type Argument = number | boolean | string | Uint8Array | null;

/** The engine could not get the memory for a job. It is still alive. */
export class OutOfMemory extends Error {
  constructor() {
    super("There is not enough memory for this.");
  }
}

const encoder = new TextEncoder();

export class Core {
  readonly module: EngineModule;
  readonly #onCrash: (error: unknown) => void;

  constructor(module: EngineModule, onCrash: (error: unknown) => void) {
    this.module = module;
    this.#onCrash = onCrash;
  }

  /** Calls a C function that is marked WEB_EXPORT (src/platform/web/exports.h). */
  call(name: string, ...values: Argument[]): number {
    const copies: number[] = [];
    const copy = (bytes: Uint8Array) => {
      const pointer = this.module._malloc(bytes.length + 1) >>> 0;
      if (!pointer) throw new OutOfMemory();
      copies.push(pointer);
      this.module.HEAPU8.set(bytes, pointer);
      this.module.HEAPU8[pointer + bytes.length] = 0;
      return pointer;
    };
    try {
      const numbers = values.flatMap((value) => {
        if (typeof value === "string") return copy(encoder.encode(value));
        return value instanceof Uint8Array ? [copy(value), value.length] : Number(value);
      });
      return this.module[`_${name}`](...numbers);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) this.#onCrash(error);
      throw error;
    } finally {
      for (const pointer of copies) this.module._free(pointer);
    }
  }

  /** Calls a function that writes to `reply_open()` and returns `reply_close()`, and gives what it wrote. */
  bytes(name: string, ...values: Argument[]): Uint8Array<ArrayBuffer> {
    const pointer = this.call(name, ...values) >>> 0;
    if (!pointer) throw new OutOfMemory();
    const bytes = this.module.HEAPU8.slice(pointer, pointer + this.call("reply_size"));
    this.call("reply_free");
    return bytes;
  }

  text(name: string, ...values: Argument[]): string {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.bytes(name, ...values));
  }

  json<Value>(name: string, ...values: Argument[]): Value {
    return JSON.parse(this.text(name, ...values));
  }
}
