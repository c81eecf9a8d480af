// The servers that bring players together, as the site's site.json names them. docs/hosting.md has its format.

import { UserError } from "../base/errors.ts";

export interface Servers {
  broker: URL;
  iceServers: RTCIceServer[];
  iceTransportPolicy: RTCIceTransportPolicy;
}

/** PeerJS's own. They are named here so that the player can be asked before its code is loaded. */
const PUBLIC_BROKER = "https://0.peerjs.com/";
const PUBLIC_ICE_SERVERS: RTCIceServer[] = [
  { urls: "stun:stun.l.google.com:19302" },
  {
    urls: ["turn:eu-0.turn.peerjs.com:3478", "turn:us-0.turn.peerjs.com:3478"],
    username: "peerjs",
    credential: "peerjsp",
  },
];

const VERSION = 1;
const ICE_URL = /^(?:stun|turn)s?:(\[[\da-f:.]+\]|[\w.-]+)(?::\d+)?(?:\?transport=(?:udp|tcp))?$/i;
const FETCH_LIMIT_MS = 15_000;

/** A mistake never falls back on the public servers, which the site may have meant to avoid. */
const mistake = (what: string) => new UserError(`This site's site.json is wrong: ${what}.`);

function readBroker(value: unknown, page: URL): URL {
  const expected = mistake('"broker" must be an address such as "https://example.org:9000/path"');
  if (typeof value !== "string" || !/^(https?:\/)?\//i.test(value)) throw expected;
  let broker: URL;
  try {
    broker = new URL(value, page);
  } catch {
    throw expected;
  }
  if (broker.username || broker.password || broker.search || broker.hash) throw expected;
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(broker.hostname);
  if (page.protocol === "https:" && broker.protocol === "http:" && !isLocal)
    throw mistake('"broker" must start with https://, as this page does');
  return broker;
}

function readIceServer(value: unknown): RTCIceServer {
  const { urls, username, credential } = Object(value) as RTCIceServer;
  const all = [urls].flat();
  if (all.length === 0 || !all.every((url) => typeof url === "string" && ICE_URL.test(url)))
    throw mistake('each of "iceServers" needs "urls" such as "stun:example.org:3478"');
  if (!all.some((url) => /^turn/i.test(url))) return { urls };
  if (typeof username !== "string" || typeof credential !== "string" || !username || !credential)
    throw mistake('a TURN server needs a "username" and a "credential"');
  return { urls, username, credential };
}

/** `text` is the file's. Some hosts answer for a missing file with their front page. */
export function readServers(text: string, page: URL): Servers {
  let value: unknown;
  try {
    value = /^\s*<(!doctype html|html)/i.test(text) ? {} : JSON.parse(text);
  } catch (error) {
    throw mistake(`it is not JSON (${(error as Error).message})`);
  }
  if (typeof value !== "object" || !value || Array.isArray(value)) throw mistake("it must hold an object");
  const {
    version = VERSION,
    broker = PUBLIC_BROKER,
    iceServers = PUBLIC_ICE_SERVERS,
    iceTransportPolicy = "all",
  } = value as Record<string, unknown>;
  if (version !== VERSION) throw mistake(`this release reads only "version": ${VERSION}`);
  if (!Array.isArray(iceServers)) throw mistake('"iceServers" must be a list');
  if (iceTransportPolicy !== "all" && iceTransportPolicy !== "relay")
    throw mistake('"iceTransportPolicy" must be "all" or "relay"');
  return { broker: readBroker(broker, page), iceServers: iceServers.map(readIceServer), iceTransportPolicy };
}

export async function fetchServers(page: URL): Promise<Servers> {
  let text: string;
  try {
    const signal = AbortSignal.timeout(FETCH_LIMIT_MS);
    const response = await fetch(new URL("site.json", page), { cache: "no-cache", signal });
    // Amazon S3, and so itch.io, answers 403 for a missing file.
    const isAbsent = [403, 404, 410].includes(response.status);
    if (!isAbsent && !response.ok) throw new Error(`the server answered ${response.status}`);
    text = isAbsent ? "{}" : await response.text();
  } catch (cause) {
    const message = `This site's site.json could not be read (${(cause as Error).message}). Check your connection.`;
    throw new UserError(message, { cause });
  }
  return readServers(text, page);
}

/** The names of the STUN and TURN servers. */
export function iceHosts({ iceServers }: Servers): string[] {
  const hosts = iceServers.flatMap(({ urls }) => urls).map((url) => ICE_URL.exec(url)?.[1] ?? url);
  return [...new Set(hosts)];
}
