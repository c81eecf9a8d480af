// The link format, and where `?url=` looks.

import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { checksum } from "../../web/src/base/bytes.ts";
import { candidates, locate, projectPath } from "../../web/src/link/address.ts";
import { type Bundle, type LinkError, packLink, unpackLink } from "../../web/src/link/link.ts";
import { cub } from "../e2e/support/maps.ts";

const bytes = (text: string) => new TextEncoder().encode(text);
const faultOf = (job: Promise<unknown>) =>
  job.then(
    () => "none",
    (error: LinkError) => error.fault,
  );

const BUNDLE: Bundle = {
  map: "maps/é a.cub",
  files: new Map([
    ["t/all.png", Uint8Array.from({ length: 70_000 }, (_, i) => i % 256)],
    ["maps/é a.cub", bytes(cub())],
    ["empty.xpm", bytes("")],
  ]),
  run: Uint8Array.of(0, 1, 0),
};

/** A link with a sound envelope round any content. */
function forged(content: Uint8Array): string {
  const body = deflateSync(content);
  const head = Buffer.alloc(8);
  head.writeUInt32LE(body.length);
  head[3] = head[0] ^ head[1] ^ head[2];
  head.writeUInt32LE(checksum(body), 4);
  return `cub1.${Buffer.concat([head, body]).toString("base64url")}`;
}

test("a link gives back every byte, whatever follows it", async () => {
  const link = await packLink(BUNDLE);
  expect(link).toMatch(/^cub1\.[\w-]+$/);
  expect(await unpackLink(link)).toEqual(BUNDLE);
  expect(await unpackLink(`${link}).`)).toEqual(BUNDLE);
});

test("every cut is called a cut, and every changed character damage", async () => {
  const link = await packLink(BUNDLE);
  for (let length = 3; length < link.length; length++)
    expect(await faultOf(unpackLink(link.slice(0, length)))).toBe("short");
  // The last character may hold bits that are not used.
  for (let at = 5; at < link.length - 1; at++) {
    for (const other of [link[at] === "A" ? "z" : "A", "%"]) {
      const fault = await faultOf(unpackLink(link.slice(0, at) + other + link.slice(at + 1)));
      if (fault !== "damaged") throw new Error(`“${other}” at ${at} gave ${fault}.`);
    }
  }
});

test("newer, oversized and ill-formed links are told apart", async () => {
  expect(await faultOf(unpackLink("cub2.anything"))).toBe("newer");
  expect(await faultOf(unpackLink(forged(bytes("a.cub\x001\x001"))))).toBe("none");
  expect(await faultOf(unpackLink(forged(new Uint8Array(5 << 20))))).toBe("large");
  expect(
    await faultOf(packLink({ map: "a.cub", files: new Map([["a.cub", new Uint8Array(4 << 20)]]) })),
  ).toBe("large");
  const many = new Map(Array.from({ length: 1001 }, (_, index) => [`${index}.cub`, bytes("1")]));
  expect(await faultOf(packLink({ map: "0.cub", files: many }))).toBe("large");
  for (const content of [
    "",
    "a.cub",
    "a.cub\x009\x001",
    "a.cub\x00-1\x00",
    "../a.cub\x001\x001",
    "/a.cub\x001\x001",
    "a\n.cub\x001\x001",
    "\x001\x001",
  ])
    expect(await faultOf(unpackLink(forged(bytes(content))))).toBe("damaged");
});

const places = (address: string, path: string) => candidates(locate(address), path).map(String);

test("a GitHub file address becomes its raw one, with the repository as the root", () => {
  const root = "https://raw.githubusercontent.com/owner/cub3D/main/";
  const remote = locate("https://github.com/owner/cub3D/blob/main/maps/good/a%20b.cub?plain=1#L3");
  expect(remote.url.href).toBe(`${root}maps/good/a%20b.cub`);
  expect(projectPath(remote, remote.url)).toBe("maps/good/a b.cub");
  expect(places(remote.url.href, "./t/n.xpm")).toEqual([
    `${root}t/n.xpm`,
    `${root}maps/good/t/n.xpm`,
    `${root}maps/t/n.xpm`,
  ]);
  expect(places(remote.url.href, "../../../other/n.xpm")).toEqual([]);
  expect(locate("https://github.com/o/r/raw/refs/heads/main/a.cub").root.pathname).toBe(
    "/o/r/refs/heads/main/",
  );
  for (const zip of [
    "https://github.com/o/r/archive/refs/heads/main.zip",
    "https://codeload.github.com/o/r/zip/main",
    "https://github.com/o/r",
  ])
    expect(() => locate(zip)).toThrow("Download the zip and drop it");
});

test("textures are tried from the map's folder upward, and never on another host", () => {
  const map = "https://maps.example/a/b/m.cub";
  expect(places(map, "t\\n #1.xpm")).toEqual(
    ["a/b/", "a/", ""].map((folder) => `https://maps.example/${folder}t/n%20%231.xpm`),
  );
  for (const path of [
    "//other.example/n.xpm",
    "https://other.example/n.xpm",
    "\\\\other.example\\n.xpm",
    "@other.example/n.xpm",
  ])
    for (const place of places(map, path)) expect(new URL(place).origin).toBe("https://maps.example");
  for (const address of [
    "javascript:alert(1)",
    "data:,1",
    "file:///a.cub",
    "https://user:word@maps.example/m.cub",
    "m.cub",
  ])
    expect(() => locate(address)).toThrow("address");
});
