import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: "build/vitest",
  test: { dir: "tests/page", setupFiles: "fake-indexeddb/auto", testTimeout: 60_000 },
});
