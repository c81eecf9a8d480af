// The server of `make run`: the real emrun, on 127.0.0.1, serving dist/ and a map.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder, writeScript } from "./mocks.js";

const scratch = scratchFolder();
const INDEX = readFileSync("dist/index.html", "utf8");
const MAP_ZIP = "/mine.zip";
const OPENED = join(scratch, "opened");
let port;
let server;

async function freePort(first) {
  const probe = createServer().listen(first, "127.0.0.1");
  try {
    await once(probe, "listening");
  } catch {
    return freePort(first + 1);
  }
  await once(probe.close(), "close");
  return first;
}

async function eventually(attempt) {
  for (const deadline = Date.now() + 60_000; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline || server.exitCode !== null) throw error;
    }
  }
}

async function ask(path, { body, ...options } = {}) {
  const sent = request({ host: "127.0.0.1", port, path, agent: false, ...options }).end(body);
  const [response] = await once(sent, "response");
  const text = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, headers: response.headers, text };
}

before(async () => {
  port = await freePort(8100);
  writeFileSync(join(scratch, "mine.cub"), "111\n1N1\n111\n");
  for (const name of ["open", "xdg-open"]) writeScript(join(scratch, name), `echo "$@" >"${OPENED}"`);
  const env = {
    ...process.env,
    PATH: scratch + delimiter + process.env.PATH,
    PORT: String(port),
    MAP: join(scratch, "mine.cub"),
    DISPLAY: ":0",
  };
  server = spawn("tools/site/serve", { env, stdio: "ignore" });
  await eventually(() => ask("/"));
});

after(() => server.kill());

test("the system's opener is given the address, with the map", async () => {
  const address = `http://127.0.0.1:${port}/index.html?url=mine.zip\n`;
  await eventually(() => assert.equal(readFileSync(OPENED, "utf8"), address));
});

test("GET gives the page, with or without its name and a query, and the map", async () => {
  for (const path of ["/index.html", "/", "/?map=campus-1", "/index.html?url=mine.zip"]) {
    const { status, text } = await ask(path);
    assert.deepEqual([path, status, text], [path, 200, INDEX]);
  }
  assert.match((await ask(MAP_ZIP)).text, /^PK.*1N1/s);
});

test("HEAD gives a file's length and no body", async () => {
  const { status, headers, text } = await ask("/index.html", { method: "HEAD" });
  assert.deepEqual([status, Number(headers["content-length"]), text], [200, Buffer.byteLength(INDEX), ""]);
});

for (const method of ["POST", "PUT", "PATCH", "DELETE", "OPTIONS"]) {
  test(`${method} is refused, and writes nothing`, async () => {
    const kept = join(scratch, `kept-${method}`);
    const absent = join(scratch, `absent-${method}`);
    writeFileSync(kept, "mine");
    for (const file of [kept, absent]) {
      const options = { method, body: "theirs", headers: { "Content-Length": 6 } };
      const { status, headers } = await ask(`/?file=${encodeURIComponent(file)}`, options);
      assert.deepEqual([status, headers.allow], [405, "GET, HEAD"]);
    }
    assert.equal(readFileSync(kept, "utf8"), "mine");
    assert.equal(existsSync(absent), false);
  });
}

test("a page can neither stop the server nor ask about the computer", async () => {
  assert.equal((await ask("/stdio.html", { method: "POST", body: "^exit^0" })).status, 405);
  assert.equal((await ask("/system_info", { method: "POST" })).status, 405);
  assert.equal((await ask("/")).status, 200);
});

test("only a loopback name is accepted as Host", async () => {
  const statusFor = async (Host, method) => (await ask(MAP_ZIP, { method, headers: { Host } })).status;
  for (const method of ["GET", "HEAD"]) {
    for (const host of [`localhost:${port}`, "LOCALHOST", "127.0.0.1:9000", "[::1]:9000"])
      assert.equal(await statusFor(host, method), 200, host);
    for (const host of [`site.test:${port}`, "localhost.site.test", "127.0.0.1.site.test", "my-localhost"])
      assert.equal(await statusFor(host, method), 403, host);
  }
  assert.equal((await ask(MAP_ZIP, { setHost: false })).status, 403);
  assert.equal((await ask(MAP_ZIP, { headers: ["Host", "localhost", "Host", "site.test"] })).status, 403);
});

test("no answer lets another origin read or embed it", async () => {
  const foreign = { Origin: "http://127.0.0.1:9000", "Access-Control-Request-Method": "GET" };
  for (const method of ["GET", "HEAD", "OPTIONS"]) {
    for (const path of [MAP_ZIP, "/absent"]) {
      const { headers } = await ask(path, { method, headers: foreign });
      assert.doesNotMatch(Object.keys(headers).join(), /access-control-/);
      assert.equal(headers["cross-origin-resource-policy"], "same-origin");
    }
  }
});

test("folders are not listed, nothing above the site is served, and no answer names a path", async () => {
  const above = ["/../../../Makefile", "/%2e%2e/%2e%2e/%2e%2e/Makefile", `/${process.cwd()}/Makefile`];
  for (const path of ["/assets", "/assets/", "/assets/?x", "/absent", "/%00", ...above]) {
    const { status, text } = await ask(path.replaceAll(" ", "%20"));
    assert.equal(status, 404, path);
    assert.doesNotMatch(text, /build\/run|href/);
  }
});
