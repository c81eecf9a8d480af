declare module "#engine" {
  export default function createModule(options: object): Promise<import("./engine.ts").EngineModule>;
}

declare module "#converter" {
  export default function createModule(options: object): Promise<import("./marshal.ts").WasmModule>;
}
