import { copyFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, mergeConfig, type Plugin, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { previewTags, siteAddress } from "./web/src/link/preview.ts";

const fromTop = (path: string) => fileURLToPath(new URL(path, import.meta.url));

// Playing together needs a network, so the offline copy leaves out its code, which it knows by this name.
const TOGETHER_FOLDER = fromTop("web/src/together/");
const chunkName = ({ moduleIds }: { moduleIds: string[] }) =>
  `assets/${moduleIds.some((id) => id.startsWith(TOGETHER_FOLDER)) ? "together" : "[name]"}-[hash].js`;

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
    globIgnores: ["assets/together-*"],
    maximumFileSizeToCacheInBytes: 8 << 20,
    dontCacheBustURLsMatching: /^(assets|builtin)\//,
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

const linkPreview: Plugin = {
  name: "link-preview",
  transformIndexHtml: (html) =>
    html.replace("<!-- link preview -->", () =>
      previewTags({
        title: "cubcast",
        description: "A raycasting game that also plays, checks, edits and shares any cub3D map.",
        picture: { url: "preview.jpg", width: 1200, height: 630 },
        address: siteAddress(process.env.SITE_ADDRESS ?? ""),
      }).join("\n    "),
    ),
};

// The engine's download then need not wait for the script's.
const preloadEngine: Plugin = {
  name: "preload-engine",
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((name) => /engine.*\.wasm$/.test(name))
      .map((name) => ({
        tag: "link",
        attrs: { rel: "preload", as: "fetch", href: `./${name}`, fetchpriority: "low" },
        injectTo: "head",
      })),
};

const shared = (engine: string, catalogue: string): UserConfig => ({
  root: fromTop("web"),
  base: "./",
  publicDir: false,
  cacheDir: fromTop("build/vite"),
  resolve: {
    alias: [
      { find: /^#engine$/, replacement: fromTop(`${engine}.js`) },
      { find: /^#engine(?=\.wasm)/, replacement: fromTop(engine) },
      { find: /^#converter$/, replacement: fromTop("build/web/converter.js") },
      { find: /^#converter(?=\.wasm)/, replacement: fromTop("build/web/converter") },
      { find: "#catalogue", replacement: fromTop(catalogue) },
    ],
  },
  build: {
    emptyOutDir: true,
    // The oldest that docs/playing.md promises.
    target: ["chrome108", "firefox113", "safari16.4"],
    modulePreload: { polyfill: false },
  },
});

const site = mergeConfig(shared("build/web/engine", "build/catalogue.json"), {
  publicDir: fromTop("build/site"),
  plugins: [offline, linkPreview, preloadEngine],
  worker: { rolldownOptions: { output: { entryFileNames: chunkName } } },
  build: {
    outDir: fromTop("dist"),
    rolldownOptions: { output: { chunkFileNames: chunkName } },
  },
} satisfies UserConfig);

// One script, so that a newer upload can take nothing away from a game that is running.
const player = mergeConfig(shared("build/player/engine", "web/src/player/catalogue.ts"), {
  plugins: [
    {
      name: "play-badge",
      writeBundle: ({ dir }) => copyFileSync(fromTop("web/public/play-badge.svg"), `${dir}/play-badge.svg`),
    },
  ],
  build: {
    outDir: fromTop("build/player/site"),
    assetsDir: ".",
    rolldownOptions: { input: fromTop("web/player.html"), output: { codeSplitting: false } },
  },
} satisfies UserConfig);

// It holds its libraries, and so runs without node_modules.
const command = mergeConfig(shared("build/web/engine", "build/catalogue.json"), {
  resolve: {
    alias: [{ find: /^.*\/engine\/instance\.ts$/, replacement: fromTop("web/src/command/instance.ts") }],
  },
  ssr: { noExternal: true },
  build: {
    ssr: fromTop("web/src/command/main.ts"),
    outDir: fromTop("build/publish"),
    rolldownOptions: { output: { entryFileNames: "command.mjs", codeSplitting: false } },
  },
} satisfies UserConfig);

export default defineConfig(({ mode }) => ({ player, command })[mode] ?? site);
