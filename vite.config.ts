import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const fromTop = (path: string) => fileURLToPath(new URL(path, import.meta.url));

// web/src/shell/offline.ts registers the worker, and decides when a new release takes over.
const offline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: "cubcast",
    short_name: "cubcast",
    description: "A raycasting game that also plays any cub3D map.",
    display: "fullscreen",
    background_color: "#090b16",
    theme_color: "#090b16",
    icons: [192, 512].map((side) => ({
      src: `icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  },
  workbox: {
    globPatterns: ["**/*.{html,js,css,wasm,pack,webp,png,svg}"],
    maximumFileSizeToCacheInBytes: 8 << 20,
    dontCacheBustURLsMatching: /^(assets|builtin)\//,
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  root: fromTop("web"),
  base: "./",
  publicDir: fromTop("build/site"),
  cacheDir: fromTop("build/vite"),
  resolve: {
    alias: { "#engine": fromTop("build/web/engine.js"), "#catalogue": fromTop("build/catalogue.json") },
  },
  plugins: [offline],
  build: {
    outDir: fromTop("dist"),
    emptyOutDir: true,
    // The oldest that docs/playing.md promises.
    target: ["chrome108", "firefox113", "safari16.4"],
    modulePreload: { polyfill: false },
  },
});
