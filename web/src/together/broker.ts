// Makes links through a PeerJS broker, which only passes on what WebRTC needs for two browsers to meet.
// Importing this opens no socket, but PeerJS then probes the browser, so it waits for the player's consent.

import { type DataConnection, Peer } from "peerjs";
import { messageOf, UserError } from "../base/errors.ts";
import { hostId, newSecret, type Secret } from "./invite.ts";
import { FLUSH_MS, Link } from "./link.ts";
import type { Servers } from "./servers.ts";

/** Nobody is hosting under this invite, so there is no use in trying again. */
export class NoHost extends UserError {}

export type Step = "broker" | "host" | "route";

const BROKER_LIMIT_MS = 10_000;
const LINK_LIMIT_MS = 20_000;
const RECONNECT_MS = 2000;
/** Links that may be in the making at once. */
const PENDING_LIMIT = 16;

const NO_WEBRTC = "This browser has no WebRTC, or it is switched off.";
const NO_HOST =
  "The host was not found. The game is over, or its invite has been replaced: ask for a new link.";
const NO_ANSWER = "The host did not answer. Their page may be asleep: ask them to look at it.";
const NO_ROUTE =
  "The host answered, but no route to them could be found (ICE failed). A firewall may be in the way: " +
  "try another network, or ask this site's owner for a working TURN server in site.json.";

/** Settles as `begin` says, or fails with `late()` after a time, or when the signal is aborted. */
function within<Result>(
  ms: number,
  late: () => string,
  signal: AbortSignal,
  begin: (resolve: (result: Result) => void, fail: (error: UserError) => void) => void,
): Promise<Result> {
  const settled = new AbortController();
  return new Promise<Result>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason), { signal: settled.signal });
    setTimeout(() => settled.signal.aborted || reject(new UserError(late())), ms);
    begin(resolve, reject);
  }).finally(() => settled.abort());
}

async function register({ broker, ...config }: Servers, id: string, signal: AbortSignal): Promise<Peer> {
  signal.throwIfAborted();
  const secure = broker.protocol === "https:";
  const peer = new Peer(id, {
    host: broker.hostname,
    port: Number(broker.port) || (secure ? 443 : 80),
    path: broker.pathname,
    secure,
    config,
    token: newSecret(), // its own comes from Math.random
  });
  peer.on("call", (call) => call.close());
  const unreachable = `The broker, ${broker.host}, could not be reached. Check your connection, or try later.`;
  try {
    return await within(
      BROKER_LIMIT_MS,
      () => unreachable,
      signal,
      (resolve, fail) => {
        peer.once("open", () => resolve(peer));
        peer.once("error", ({ type, message }) => {
          const refusal =
            type === "network" ? unreachable : `The broker, ${broker.host}, refused: ${message}`;
          fail(new UserError(type === "browser-incompatible" ? NO_WEBRTC : refusal));
        });
      },
    );
  } catch (error) {
    peer.destroy();
    throw error;
  }
}

/** Resolves once the link is open. */
export async function dial(
  servers: Servers,
  invite: Secret,
  signal: AbortSignal,
  onStep: (step: Step) => void,
): Promise<Link> {
  onStep("broker");
  const peer = await register(servers, `guest-${newSecret()}`, signal);
  peer.on("connection", (unasked) => unasked.close());
  onStep("host");
  try {
    const connection = peer.connect(hostId(invite), { serialization: "raw", reliable: true });
    const { peerConnection } = connection;
    const link = new Link(connection);
    const late = () => (peerConnection.remoteDescription ? NO_ROUTE : NO_ANSWER);
    peerConnection.addEventListener("signalingstatechange", () => {
      if (peerConnection.signalingState === "stable") onStep("route");
    });
    await within<void>(LINK_LIMIT_MS, late, signal, (resolve, fail) => {
      connection.once("open", resolve);
      link.closed.addEventListener("abort", () => fail(new UserError(NO_ROUTE)));
      peer.on("error", ({ type }) => type === "peer-unavailable" && fail(new NoHost(NO_HOST)));
    });
    // The broker has no further part in it.
    peer.disconnect();
    return link;
  } catch (error) {
    peer.destroy();
    if (error instanceof UserError || signal.aborted) throw error;
    throw new UserError(`This browser could not begin a connection: ${messageOf(error)}`);
  }
}

export interface Listener {
  /** The link is open. */
  onLink(link: Link): void;
  /** The broker was lost, or is back. Links do not depend on it. */
  onReachable(isReachable: boolean): void;
}

function stayRegistered(peer: Peer, signal: AbortSignal, { onReachable }: Listener): void {
  let attempt = 0;
  peer.on("open", () => onReachable(true));
  peer.on("disconnected", () => {
    if (signal.aborted) return;
    onReachable(false);
    const current = ++attempt;
    setTimeout(() => signal.aborted || peer.reconnect(), RECONNECT_MS);
    // A broker that has not noticed the break takes the host back without a word.
    setTimeout(() => current === attempt && !signal.aborted && onReachable(true), BROKER_LIMIT_MS);
  });
}

/** Takes guests until the signal is aborted. Their links outlast that. Resolves once the broker knows the host. */
export async function listen(servers: Servers, invite: Secret, signal: AbortSignal, listener: Listener) {
  const peer = await register(servers, hostId(invite), signal);
  const pending = new Set<DataConnection>();
  const giveUp = (connection: DataConnection) => pending.delete(connection) && connection.close();
  peer.on("connection", (connection) => {
    if (connection.serialization !== "raw") return connection.close();
    if (pending.size >= PENDING_LIMIT) giveUp([...pending][0]);
    pending.add(connection);
    setTimeout(() => giveUp(connection), LINK_LIMIT_MS + FLUSH_MS);
    const link = new Link(connection);
    connection.once("open", () => pending.delete(connection) && listener.onLink(link));
  });
  stayRegistered(peer, signal, listener);
  signal.addEventListener("abort", () => {
    peer.disconnect();
    for (const connection of pending) giveUp(connection);
  });
}
