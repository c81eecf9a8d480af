// Web servers on 127.0.0.1.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { Files } from "./maps.ts";

/** There is none for wasm, as on many servers. */
export const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** What `make web` built. */
export function siteFiles(): Record<string, Buffer> {
  const names = readdirSync("dist", { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join("dist", name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join("dist", name))]));
}

/** Returns the port, which the system picks. */
export async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/** A plain static host. */
export class Host {
  /** By their paths, which begin with a slash. */
  readonly files = new Map<string, string | Uint8Array>();
  origin = "";
  private readonly server = createServer(({ url = "" }, response) => {
    const path = new URL(url, this.origin).pathname.replace(/\/$/, "/index.html");
    const content = this.read(path);
    const type = CONTENT_TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(content ? 200 : 404, { "Content-Type": type }).end(content);
  });

  protected read(path: string): string | Uint8Array | undefined {
    return this.files.get(path);
  }

  async start(): Promise<void> {
    this.origin = `http://127.0.0.1:${await listen(this.server)}`;
  }

  /** In place of all that was in the folder, which has a slash at each end. Returns its address. */
  upload(folder: string, files: Files): string {
    for (const path of this.files.keys()) if (path.startsWith(folder)) this.files.delete(path);
    for (const [path, content] of Object.entries(files)) this.files.set(folder + path, content);
    return this.origin + folder;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}
