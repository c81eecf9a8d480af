// Which answers of a host mean that a texture is not there.

import { afterEach, expect, test, vi } from "vitest";
import { locate } from "../../web/src/link/address.ts";
import { HostUnavailable, RemoteHost } from "../../web/src/link/remote-host.ts";

afterEach(() => vi.unstubAllGlobals());

function hostThat(answer: () => Promise<Response>): RemoteHost {
  vi.stubGlobal("fetch", answer);
  const job = { signal: new AbortController().signal, async step() {}, async show() {} };
  return new RemoteHost(locate("https://maps.example/a.cub"), job);
}

test.each([403, 404, 410])("%i means that it is missing", async (status) => {
  const host = hostThat(async () => new Response("", { status }));
  expect([await host.find("a.cub", "n.xpm"), host.isComplete]).toEqual([undefined, true]);
});

test.each([408, 429, 500, 503])("%i is a failure, to be tried again", async (status) => {
  await expect(hostThat(async () => new Response("", { status })).find("a.cub", "n.xpm")).rejects.toThrow(
    HostUnavailable,
  );
});

test("an answer that cannot be read leaves the copy incomplete", async () => {
  const host = hostThat(() => Promise.reject(new TypeError("Failed to fetch")));
  expect([await host.find("a.cub", "n.xpm"), host.isComplete]).toEqual([undefined, false]);
});
