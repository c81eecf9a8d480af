// The system's Firefox, which Playwright cannot drive.

import { execFileSync } from "node:child_process";
import { test } from "@playwright/test";
import puppeteer from "puppeteer-core";

export function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: execFileSync("tools/setup/locate", ["firefox"], { encoding: "utf8" }).trim(),
    // As root, Firefox refuses to start if these name another user's files, as they do in GitHub's containers.
    env: {
      ...process.env,
      HOME: test.info().outputPath(),
      XDG_RUNTIME_DIR: undefined,
      XAUTHORITY: undefined,
    },
    defaultViewport: { width: 640, height: 400 },
    // WebRTC may use 127.0.0.1, and announces no name to the local network.
    extraPrefsFirefox: {
      "media.peerconnection.ice.loopback": true,
      "media.peerconnection.ice.obfuscate_host_addresses": false,
    },
  });
}
