import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const fromTop = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromTop("web"),
  base: "./",
  publicDir: fromTop("build/site"),
  cacheDir: fromTop("build/vite"),
  resolve: { alias: { "#engine": fromTop("build/web/engine.js") } },
  build: { outDir: fromTop("dist"), emptyOutDir: true, modulePreload: { polyfill: false } },
});
