import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { PORT, SITE_URL } from "./tests/e2e/support/environment.ts";

export default defineConfig({
  testDir: "tests/e2e",
  timeout: 180_000,
  expect: { timeout: 40_000 },
  fullyParallel: true,
  workers: Math.min(availableParallelism(), 4),
  // Shared runners stall. A test that needs its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: true,
  reporter: "list",
  use: {
    baseURL: SITE_URL,
    viewport: { width: 640, height: 400 },
    serviceWorkers: "block",
    launchOptions: {
      executablePath: "tests/e2e/support/chromium",
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--allow-loopback-in-peer-connection",
        "--enable-unsafe-swiftshader",
      ],
    },
  },
  webServer: {
    command: `node_modules/.bin/vite preview --host 127.0.0.1 --port ${PORT} --strictPort --base ${new URL(SITE_URL).pathname}`,
    url: SITE_URL,
    // A killed Vite leaves its lock behind, and the next run may start before the process is reaped.
    gracefulShutdown: { signal: "SIGINT", timeout: 5000 },
  },
});
