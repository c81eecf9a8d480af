// Calls the engine's C, copying values into and out of its memory. The tables that describe each type and
// function are generated from src/platform/web/api.h.

import { type Api, FUNCTIONS } from "#api";
import { bytesOf, textOf } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";

type Scalar = "bool" | "i32" | "u32" | "f32" | "f64";

export type CType =
  | Scalar
  | "void"
  | "string"
  | "bytes"
  | { kind: "enum"; names: readonly string[]; values: number[] }
  | { kind: "chars"; length: number }
  | { kind: "pointer"; to: CType }
  | { kind: "list"; item: CType; stride: number }
  | { kind: "array"; item: CType; stride: number; length: number }
  | { kind: "struct"; size: number; fields: [name: string, offset: number, type: CType][] };

export type CFunction = [symbol: `_${string}`, parameters: CType[], result: CType];

export interface WasmModule {
  HEAPU8: Uint8Array<ArrayBuffer>;
  [symbol: `_${string}`]: (...values: number[]) => number;
}

/** The engine could not get the memory for a job. It is still alive. */
export class OutOfMemory extends UserError {
  constructor() {
    super("There is not enough memory for this.");
  }
}

const LIST_SIZE = 8;

/** For the types that the C ABI passes through memory; 0 for those that it passes as a number. */
function sizeInMemory(type: CType): number {
  if (typeof type === "string") return type === "bytes" ? LIST_SIZE : 0;
  return type.kind === "struct" ? type.size : type.kind === "list" ? LIST_SIZE : 0;
}

export class Marshaller {
  private cachedView = new DataView(new ArrayBuffer(0));
  /** What the arguments of the call under way have taken. */
  private allocations: number[] = [];

  constructor(
    private readonly module: WasmModule,
    private readonly onCrash: (error: unknown) => void,
  ) {}

  bind(): Api {
    const methods = Object.entries(FUNCTIONS).map(([name, signature]) => [
      name,
      (...values: unknown[]) => this.call(signature, values),
    ]);
    return Object.fromEntries(methods);
  }

  read(type: CType, address: number): unknown {
    const { view } = this;
    if (type === "bool") return view.getUint8(address) !== 0;
    if (type === "f32") return view.getFloat32(address, true);
    if (type === "f64") return view.getFloat64(address, true);
    if (typeof type !== "string") {
      if (type.kind === "chars") return this.readString(address);
      if (type.kind === "array") return this.readItems(type, address, type.length);
      if (type.kind === "struct")
        return Object.fromEntries(
          type.fields.map(([name, at, field]) => [name, this.read(field, address + at)]),
        );
    }
    const word = view.getInt32(address, true);
    if (!sizeInMemory(type)) return this.fromNumber(type, word);
    const [items, count] = [word >>> 0, view.getInt32(address + 4, true)];
    if (typeof type !== "string" && type.kind === "list") return this.readItems(type, items, count);
    return this.module.HEAPU8.slice(items, items + count);
  }

  /** Growing the memory replaces its buffer. */
  private get view(): DataView {
    const { buffer } = this.module.HEAPU8;
    if (this.cachedView.buffer !== buffer) this.cachedView = new DataView(buffer);
    return this.cachedView;
  }

  private call([symbol, parameters, result]: CFunction, values: unknown[]): unknown {
    const { module } = this;
    try {
      try {
        const numbers = parameters.map((type, index) => this.toNumber(type, values[index]));
        // A result that goes through memory is written where a hidden first argument points.
        const address = sizeInMemory(result) && this.allocate(sizeInMemory(result));
        const returned = address ? module[symbol](address, ...numbers) : module[symbol](...numbers);
        if (module._web_out_of_memory()) throw new OutOfMemory();
        return address ? this.read(result, address) : this.fromNumber(result, returned);
      } finally {
        for (const address of this.allocations.splice(0)) module._free(address);
        module._web_end_call();
      }
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) this.onCrash(error);
      throw error;
    }
  }

  private readString(address: number): string {
    const heap = this.module.HEAPU8;
    return textOf(heap.subarray(address, heap.indexOf(0, address)));
  }

  private readItems({ item, stride }: { item: CType; stride: number }, address: number, count: number) {
    return Array.from({ length: count }, (_, index) => this.read(item, address + index * stride));
  }

  private fromNumber(type: CType, number: number): unknown {
    if (type === "bool") return number !== 0;
    if (type === "u32") return number >>> 0;
    if (type === "string") return number ? this.readString(number >>> 0) : null;
    if (typeof type === "string") return number;
    if (type.kind === "enum") return type.names[type.values.indexOf(number)];
    return number && type.kind === "pointer" ? this.read(type.to, number >>> 0) : null;
  }

  private allocate(size: number): number {
    const address = this.module._malloc(size) >>> 0;
    if (!address) throw new OutOfMemory();
    this.allocations.push(address);
    return address;
  }

  /** With a terminator, so that C may take it for a string. */
  private copyIn(bytes: Uint8Array): number {
    const address = this.allocate(bytes.length + 1);
    this.module.HEAPU8.set(bytes, address);
    this.module.HEAPU8[address + bytes.length] = 0;
    return address;
  }

  private toNumber(type: CType, value: unknown): number {
    if (value === null) return 0;
    if (sizeInMemory(type)) return this.write(type, value, this.allocate(sizeInMemory(type)));
    if (type === "string") return this.copyIn(bytesOf(value as string));
    if (typeof type === "string") return Number(value);
    if (type.kind === "enum") return type.values[type.names.indexOf(value as string)];
    if (type.kind === "pointer") return this.toNumber(type.to, value);
    throw new TypeError(`The page cannot send a value of kind ${type.kind}.`);
  }

  /** Returns the address. */
  private write(type: CType, value: unknown, address: number): number {
    const setWords = (...words: number[]) => {
      for (const [index, word] of words.entries()) this.view.setInt32(address + 4 * index, word, true);
    };
    if (type === "bool") this.view.setUint8(address, Number(value));
    else if (type === "f32") this.view.setFloat32(address, value as number, true);
    else if (type === "f64") this.view.setFloat64(address, value as number, true);
    else if (type === "bytes") setWords(this.copyIn(value as Uint8Array), (value as Uint8Array).length);
    else if (typeof type !== "string" && type.kind === "chars") {
      // A text that is too long is cut between two characters.
      const room = this.module.HEAPU8.subarray(address, address + type.length).fill(0);
      new TextEncoder().encodeInto(value as string, room.subarray(0, -1));
    } else if (typeof type !== "string" && type.kind === "struct") {
      for (const [name, at, field] of type.fields)
        this.write(field, (value as Record<string, unknown>)[name], address + at);
    } else if (typeof type !== "string" && type.kind === "list") {
      const items = value as unknown[];
      const start = this.allocate(items.length * type.stride + 1);
      for (const [index, item] of items.entries()) this.write(type.item, item, start + index * type.stride);
      setWords(start, items.length);
    } else setWords(this.toNumber(type, value));
    return address;
  }
}
