import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";

export default defineConfig({
  testMatch: "tutorial.ts",
  outputDir: "../../test-results",
  timeout: 1_200_000,
  expect: tests.expect,
  reporter: "list",
  use: { ...tests.use, viewport: { width: 1280, height: 720 }, actionTimeout: 30_000 },
  webServer: { ...tests.webServer, cwd: "../.." } as typeof tests.webServer,
});
