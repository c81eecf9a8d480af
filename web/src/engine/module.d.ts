declare module "#engine" {
  export default function createModule(options: object): Promise<import("./engine.ts").EngineModule>;
}
