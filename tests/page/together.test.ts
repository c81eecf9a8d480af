// Invites, site.json and the files that a host sends. Nothing here opens a socket.

import { expect, test, vi } from "vitest";
import { explainCloseReason } from "../../web/src/together/close-reasons.ts";
import { hostId, inviteFragment, newSecret, readInvite } from "../../web/src/together/invite.ts";
import { iceHosts, readServers } from "../../web/src/together/servers.ts";
import {
  CHUNK_SIZE,
  type Channel,
  FileReceiver,
  sendInvite,
  serveFiles,
} from "../../web/src/together/transfer.ts";

const PAGE = new URL("https://site.example/game/");

test("an invite survives a chat's punctuation, and the broker's name for the host does not hold it", () => {
  const secret = newSecret();
  expect(secret).not.toBe(newSecret());
  expect(readInvite(`${inviteFragment(secret)}).`)).toBe(secret);
  expect(hostId("0".repeat(32))).toBe("cubcast-20fa8937a2e038e9140a5cdf41e10861");
  expect(() => readInvite(inviteFragment(secret).slice(0, -1))).toThrow("cut short");
  expect(() => readInvite(`#join2.${secret}`)).toThrow("newer cubcast");
});

test.each(["{}", "<!doctype html>"])(
  "with %s for site.json, the servers are PeerJS's public ones",
  (text) => {
    const servers = readServers(text, PAGE);
    expect(servers.broker.href).toBe("https://0.peerjs.com/");
    expect(iceHosts(servers)).toEqual(["stun.l.google.com", "eu-0.turn.peerjs.com", "us-0.turn.peerjs.com"]);
  },
);

test("site.json replaces each of them", () => {
  const servers = readServers('{"broker": "/meet", "iceServers": []}', PAGE);
  expect([servers.broker.href, servers.iceServers]).toEqual(["https://site.example/meet", []]);
});

test.each([
  ["{", "not JSON"],
  ["[]", "an object"],
  ['{"version": 2}', '"version": 1'],
  ['{"broker": "site.example"}', '"broker" must be an address'],
  ['{"broker": "http://site.example"}', "must start with https://"],
  ['{"iceServers": {}}', "a list"],
  ['{"iceServers": [{"urls": "site.example"}]}', 'needs "urls"'],
  ['{"iceServers": [{"urls": "turn:site.example"}]}', '"credential"'],
  ['{"iceTransportPolicy": "none"}', '"all" or "relay"'],
])("%s is a mistake, and never means the public servers", (text, message) => {
  expect(() => readServers(text, PAGE)).toThrow(message);
});

test("another release is named, with a way out", () => {
  expect(explainCloseReason({ closeReason: "otherRelease", hostRelease: "2.0.0" })).toEqual({
    reason: expect.stringContaining("another release of cubcast (2.0.0)"),
    remedy: "reload",
  });
});

/** The host's end of a link and the guest's. */
function linked(): Channel[] {
  const closing = new AbortController();
  const ends: Channel[] = [1, 0].map((other) => ({
    closed: closing.signal,
    close: () => closing.abort(),
    pageChannel: {
      readyState: "open",
      bufferedAmount: 0,
      bufferedAmountLowThreshold: 0,
      onbufferedamountlow: null,
      onmessage: null,
      send: (data: unknown) =>
        queueMicrotask(() => Reflect.apply(ends[other].pageChannel.onmessage ?? vi.fn(), null, [{ data }])),
    },
  }));
  return ends;
}

function receiverOn(channel: Channel) {
  const listener = { onInvite: vi.fn(), onFault: vi.fn() };
  return { receiver: new FileReceiver(channel, listener), ...listener };
}

test("files arrive whole, with their progress", async () => {
  const [host, guest] = linked();
  const bytes = Uint8Array.from({ length: 20.5 * CHUNK_SIZE }, (_, index) => index % 251);
  serveFiles(host, { isAdmitted: () => true, files: () => ({ number: 3, zip: new Blob([bytes]) }) });
  const { receiver, onInvite } = receiverOn(guest);
  const [shares, invite] = [[] as number[], newSecret()];
  const arriving = receiver.fetch(3, (share) => shares.push(share));
  sendInvite(host, invite);
  expect(Buffer.from(await (await arriving).arrayBuffer()).equals(bytes)).toBe(true);
  expect([shares.length, shares.at(-1)]).toEqual([21, 1]);
  expect(onInvite).toHaveBeenCalledWith(invite);
});

test.each([
  ["before it is admitted", false, ['{"files":1}']],
  ["twice", true, ['{"files":1}', '{"files":1}']],
  ["for files that there are not", true, ['{"files":2}']],
  ["in bytes", true, [new ArrayBuffer(4)]],
])("a guest that asks %s is dropped", async (_, isAdmitted, messages) => {
  const [host, guest] = linked();
  serveFiles(host, { isAdmitted: () => isAdmitted, files: () => ({ number: 1, zip: new Blob(["zip"]) }) });
  for (const message of messages) guest.pageChannel.send(message as string);
  await vi.waitFor(() => expect(host.closed.aborted).toBe(true));
});

test.each([
  ["limit of 512 MiB", [`{"files":1,"size":${2 ** 29 + 1}}`]],
  ["not asked for", ['{"files":2,"size":4}']],
  ["not the size", ['{"files":1,"size":4}', new ArrayBuffer(5)]],
  ["not the size", [new ArrayBuffer(4)]],
  ["makes no sense", ["hello"]],
])("a host's files are refused: %s", async (message, messages) => {
  const [host, guest] = linked();
  const { receiver, onFault } = receiverOn(guest);
  const arriving = receiver.fetch(1, () => {});
  for (const one of messages) host.pageChannel.send(one as string);
  await expect(arriving).rejects.toThrow();
  expect(onFault.mock.calls.map(([error]) => error.message)).toEqual([expect.stringContaining(message)]);
});
