// `?url=` against a second server, and the Play badge that leads to it.

import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { Editor } from "./support/editor.ts";
import { test as base, expect, zip } from "./support/fixtures.ts";
import { listen } from "./support/host.ts";
import { cub, type Files, png, ROOM, TEXTURES } from "./support/maps.ts";

const CORS = { "Access-Control-Allow-Origin": "*" };
const FILES: Record<string, string | Uint8Array> = {
  "/repo/maps/a.cub": cub(ROOM, "DO https://other.example/door.xpm"),
  "/repo/maps/north.xpm": TEXTURES["north.xpm"],
  "/repo/north.xpm": TEXTURES["south.xpm"],
  "/repo/south.xpm": TEXTURES["south.xpm"],
  "/west.xpm": TEXTURES["west.xpm"],
  "/all.zip": zip({ "zipped.cub": cub(), ...TEXTURES }),
};

interface Host {
  origin: string;
  requests: IncomingMessage[];
}

function answer({ url = "" }: IncomingMessage, response: ServerResponse): void {
  if (url === "/slow.cub") response.writeHead(200, CORS).write("NO ");
  else if (url === "/closed.cub") response.end(cub());
  else if (url === "/moved.cub") response.writeHead(302, { ...CORS, Location: "/all.zip" }).end();
  else if (url === "/page.cub") response.writeHead(200, { ...CORS, "Content-Type": "text/html" }).end("<p>");
  else if (url === "/announced.zip")
    response.writeHead(200, { ...CORS, "Content-Length": 2 ** 30 }).write("PK");
  else if (url === "/unannounced.cub") response.writeHead(200, CORS).write(Buffer.alloc(33 << 20, "1"));
  else if (url in FILES) response.writeHead(200, CORS).end(FILES[url]);
  else response.writeHead(404, CORS).end();
}

const test = base.extend<{ host: Host }>({
  host: async ({ allowed }, use) => {
    const requests: IncomingMessage[] = [];
    const server = createServer(answer).on("request", (request) => requests.push(request));
    const origin = `http://127.0.0.1:${await listen(server)}`;
    allowed.origins.push(origin);
    allowed.errors.push(/Failed to load resource|CORS policy/);
    await use({ origin, requests });
    server.close().closeAllConnections();
  },
});

async function approve(editor: Editor, address: string): Promise<void> {
  await editor.open(`./?url=${encodeURIComponent(address)}`);
  await editor.button("Fetch and play").click();
}

test("it asks first, sends no credentials, and finds textures from the map's folder upward", async ({
  page,
  context,
  host,
}) => {
  const editor = new Editor(page);
  await context.addCookies([{ name: "session", value: "1", url: host.origin }]);
  await editor.open(`./?url=${host.origin}/repo/maps/a.cub`);
  await expect(page.getByRole("dialog")).toContainText(new URL(host.origin).host);
  await editor.expectAccessible();
  await editor.button("Cancel").click();
  expect(host.requests).toEqual([]);

  await approve(editor, `${host.origin}/repo/maps/a.cub`);
  await editor.screen("playing");
  await expect.poll(() => editor.pixel()).toEqual([255, 0, 0]);
  await editor.pause();
  await expect(page.getByText(/^Missing:/)).toHaveText("Missing: ./east.xpm, https://other.example/door.xpm");
  expect(
    host.requests.filter(({ headers }) => headers.cookie || headers.referer || headers.authorization),
  ).toEqual([]);
});

test("a zip plays", async ({ page, host }) => {
  const editor = new Editor(page);
  await approve(editor, `${host.origin}/all.zip`);
  await editor.until(({ map }) => map === "zipped.cub");
  await expect.poll(() => editor.pixel()).toEqual([255, 0, 0]);
});

test("each way to fail is named", async ({ page, host }) => {
  const editor = new Editor(page);
  const failures = {
    "absent.cub": "not found (404)",
    "closed.cub": "(CORS)",
    "moved.cub": "redirects",
    "page.cub": "is a web page",
    "announced.zip": "larger than 512 MiB",
    "unannounced.cub": "larger than 32 MiB",
  };
  for (const [name, words] of Object.entries(failures)) {
    await approve(editor, `${host.origin}/${name}`);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  expect(host.requests.map(({ url }) => url?.slice(1))).toEqual(Object.keys(failures));
});

test("a slow host shows progress, can be cancelled, and is given up on", async ({ page, host }) => {
  const editor = new Editor(page);
  await page.clock.install();
  await approve(editor, `${host.origin}/slow.cub`);
  await expect.poll(() => host.requests.length).toBe(1);
  await page
    .getByRole("status")
    .filter({ hasText: "Fetching from" })
    .getByRole("button", { name: "Cancel" })
    .click();
  await expect.poll(() => host.requests[0].socket.destroyed).toBe(true);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await approve(editor, `${host.origin}/slow.cub`);
  await expect(async () => {
    await page.clock.fastForward(31_000);
    await expect(page.getByRole("alert")).toContainText("sent nothing for 30 seconds", { timeout: 500 });
  }).toPass();
});

test("an address on the site itself plays unasked, and is kept once", async ({ page }) => {
  const editor = new Editor(page);
  await page.route("**/prefix/mine.zip", (route) => route.fulfill({ body: Buffer.from(FILES["/all.zip"]) }));
  for (let visit = 0; visit < 2; visit++) {
    await editor.open("./?url=mine.zip");
    await editor.screen("playing");
    await editor.pause();
    await editor.button("Quit").click();
    await expect(editor.myMaps()).toHaveText(["mine"]);
  }
});

test("the Play badge's Markdown leads to a map in a GitHub repository", async ({ page, allowed }) => {
  const editor = new Editor(page);
  const raw = "https://raw.githubusercontent.com";
  allowed.origins.push(raw);
  allowed.errors.push(/Failed to load resource/);
  await page.route(`${raw}/**`, (route) => {
    const path = new URL(route.request().url()).pathname.replace("/owner/cub3D/main/", "");
    if (path.endsWith("game.cubcast")) return route.fulfill({ headers: CORS, status: 404 });
    return route.fulfill({
      headers: CORS,
      body: Buffer.from(path === "maps/a(1).cub" ? cub() : TEXTURES[path]),
    });
  });
  await editor.open();
  await editor.button("Play badge for a README").click();
  const address = page.getByLabel("Address of a .cub file or zip");
  await address.fill("https://github.com/owner/cub3D/archive/refs/heads/main.zip");
  await expect(page.getByRole("dialog")).toContainText("Download the zip and drop it");
  await address.fill("https://github.com/owner/cub3D/blob/main/maps/a(1).cub");
  await editor.expectAccessible();
  const markdown = await page.getByRole("textbox", { name: "Markdown" }).inputValue();
  const [, badge, link] = /^\[!\[Play in cubcast\]\(([^()]+)\)\]\(([^()]+)\)$/.exec(markdown) ?? [];
  expect(await (await page.request.get(badge)).text()).toContain("<svg");

  await editor.open(link);
  await editor.button("Fetch and play").click();
  await editor.screen("playing");
  await expect.poll(() => editor.pixel()).toEqual([255, 0, 0]);
});

test("a host that is busy for a texture is tried again, and neither that copy nor a picture is kept", async ({
  page,
  allowed,
}) => {
  const editor = new Editor(page);
  const files: Files = { "a.cub": cub(), "picture.png": png([1, 2, 3]), ...TEXTURES };
  let status = 429;
  allowed.errors.push(/Failed to load resource/);
  await page.route("**/prefix/far/*", (route) => {
    const name = route.request().url().split("/").at(-1) ?? "";
    if (name === "game.cubcast") return route.fulfill({ status: 404 });
    return route.fulfill({ status: name === "north.xpm" ? status : 200, body: Buffer.from(files[name]) });
  });
  await editor.open("./?url=far/picture.png");
  await expect(page.getByRole("dialog")).toContainText("cannot be played");
  await editor.open("./?url=far/a.cub");
  await expect(page.getByRole("alert")).toContainText("(429)");
  status = 200;
  await editor.button("Try again").click();
  await editor.screen("playing");
  await expect.poll(() => editor.pixel()).toEqual([255, 0, 0]);
  await editor.pause();
  await editor.button("Quit").click();
  await expect(editor.myMaps()).toHaveText(["a"]);
});
