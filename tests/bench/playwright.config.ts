import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";

export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../../test-results",
  timeout: 600_000,
  expect: { timeout: 120_000 },
  workers: 1,
  reporter: "dot",
  use: { ...tests.use, viewport: { width: 1280, height: 720 }, actionTimeout: 120_000 },
});
