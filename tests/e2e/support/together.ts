// Games between separate browser profiles. The site, its site.json, the broker and the TURN server are all on
// 127.0.0.1, so PeerJS's public servers are never named.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import type { BrowserContext, BrowserContextOptions } from "@playwright/test";
import { test as base, expect, Game } from "./fixtures.ts";
import { freePort, Host, siteFiles } from "./host.ts";

declare global {
  interface Window {
    peerConnections: RTCPeerConnection[];
  }
}

function isListening(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

export class Site extends Host {
  /** What site.json holds. */
  settings: { broker: string; iceServers: RTCIceServer[]; iceTransportPolicy?: string } = {
    broker: "",
    iceServers: [],
  };
  private readonly programs: ChildProcess[] = [];

  protected override read(path: string) {
    return path === "/site.json" ? JSON.stringify(this.settings) : super.read(path);
  }

  override async start(): Promise<void> {
    await super.start();
    this.upload("/", siteFiles());
    const port = await freePort();
    await this.run(port, "node_modules/.bin/peerjs", "--host=127.0.0.1", `--port=${port}`, "--path=/meet");
    this.settings.broker = `http://127.0.0.1:${port}/meet`;
  }

  /** Starts coturn, and lets players reach one another through it alone. */
  async relay(): Promise<void> {
    const port = await freePort();
    const files = ["log-file", "pidfile", "userdb"].map(
      (name) => `--${name}=${base.info().outputPath(name)}`,
    );
    const network = ["--listening-ip=127.0.0.1", "--relay-ip=127.0.0.1", `--listening-port=${port}`];
    const plain = ["-n", "--no-cli", "--no-tls", "--no-dtls", "--allow-loopback-peers"];
    const account = ["--lt-cred-mech", "--realm=cubcast", "--user=player:password"];
    await this.run(port, "turnserver", ...plain, ...network, ...account, ...files);
    this.settings.iceServers = [
      { urls: `turn:127.0.0.1:${port}`, username: "player", credential: "password" },
    ];
    this.settings.iceTransportPolicy = "relay";
  }

  override stop(): void {
    super.stop();
    for (const program of this.programs) program.kill("SIGKILL");
  }

  private async run(port: number, command: string, ...options: string[]): Promise<void> {
    this.programs.push(spawn(command, options, { stdio: "ignore" }));
    await expect.poll(() => isListening(port), { intervals: [50], message: `${command} listens` }).toBe(true);
  }
}

export class Player extends Game {
  /** The addresses of this page's WebSockets, and all that it has sent on them. */
  readonly toldBroker: string[] = [];

  static async in(context: BrowserContext, name: string): Promise<Player> {
    const player = new Player(await context.newPage());
    player.page.on("websocket", (socket) => {
      player.toldBroker.push(socket.url());
      socket.on("framesent", ({ payload }) => player.toldBroker.push(String(payload)));
    });
    await player.page.addInitScript((name) => {
      localStorage["cubcast.player"] ??= JSON.stringify({ version: 1, name, color: 0 });
      window.peerConnections = [];
      window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(configuration?: RTCConfiguration) {
          super(configuration);
          window.peerConnections.push(this);
        }
      };
    }, name);
    return player;
  }

  get lobby() {
    return this.page.getByRole("dialog", { name: /^(Play together|Join the game)$/ });
  }

  invite(): Promise<string> {
    return this.page.getByLabel("Invite link").inputValue();
  }

  /** Agrees to the question, and waits to be in the lobby. */
  async connect(): Promise<void> {
    await this.button("Connect").click();
    await expect(this.lobby.getByRole("list", { name: "Players" })).toBeVisible();
  }

  /** Hosts the map that is being played, and returns the invite. */
  async host(): Promise<string> {
    await this.pause();
    await this.button("Play together").click();
    await this.connect();
    return this.invite();
  }

  async accept(invite: string): Promise<void> {
    await this.open(invite);
    await this.button("Connect").click();
  }

  /** Waits to be in a round with so many, counting this one. */
  async among(count: number): Promise<void> {
    await this.until(
      ({ screen, players }) =>
        screen === "playing" && players.filter(({ present }) => present).length === count,
    );
  }

  async self() {
    const found = (await this.state()).players.find(({ isViewer }) => isViewer);
    if (!found) throw new Error("This player is in no round.");
    return found;
  }

  /** Walks a little, and waits until each of the others has this player where they have come to rest. */
  async expectSeenWalkingBy(...others: Pick<Game, "state">[]): Promise<void> {
    const start = await this.self();
    await this.hold("KeyW", ({ x, y }) => Math.hypot(x - start.x, y - start.y) > 0.5);
    const placeIn = async (game: Pick<Game, "state">) => {
      const { x, y } = (await game.state()).players.find(({ slot }) => slot === start.slot) ?? {};
      return `${x},${y}`;
    };
    const places = async () => new Set(await Promise.all([this, ...others].map(placeIn))).size;
    await expect.poll(places, { intervals: [50] }).toBe(1);
  }

  /** WebRTC's own figures for the route in use. */
  route() {
    return this.page.evaluate(async () => {
      const stats = await (window.peerConnections.at(-1) as RTCPeerConnection).getStats();
      const transport = [...stats.values()].find(({ type }) => type === "transport");
      const pair = stats.get(transport.selectedCandidatePairId);
      const { timestamp, bytesSent, bytesReceived, packetsSent, packetsReceived } = transport;
      const kind: string = stats.get(pair.localCandidateId).candidateType;
      return { kind, timestamp, bytesSent, bytesReceived, packetsSent, packetsReceived };
    });
  }
}

interface Fixtures {
  site: Site;
  /** Somebody new, in a browser profile of their own. */
  player(name: string, options?: BrowserContextOptions): Promise<Player>;
}

export const test = base.extend<Fixtures>({
  site: async ({ allowed }, use) => {
    const site = new Site();
    try {
      await site.start();
      allowed.origins.push(site.origin);
      await use(site);
    } finally {
      site.stop();
    }
  },
  player: async ({ browser, site, watch }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (name, options) => {
      // With that permission Chromium gives its plain addresses, and announces no name to the local network.
      const context = await browser.newContext({
        baseURL: site.origin,
        permissions: ["microphone"],
        ...options,
      });
      contexts.push(context);
      await watch(context);
      return Player.in(context, name);
    });
    for (const context of contexts) await context.close();
  },
});
