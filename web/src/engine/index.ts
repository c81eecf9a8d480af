export { type Argument, OutOfMemory } from "./core.ts";
export { type Engine, mapArguments } from "./engine.ts";
export { loadEngine } from "./load.ts";
export type { Project } from "./project.ts";
export * from "./types.ts";
