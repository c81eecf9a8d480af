import { expect, test } from "vitest";
import { siteAddress } from "../../web/src/link/preview.ts";
import { badgeMarkdown, fillPage } from "../../web/src/publish/page.ts";
import { scopeOfGame } from "../../web/src/storage/scope.ts";

const page = (template: string, title: string, address = "") =>
  fillPage(template, {
    published: { title, first: "a.cub", credits: [], engineSize: 1, own: [], art: [] },
    about: "",
    cover: { url: "cover.jpg", width: 1200, height: 630 },
    address: siteAddress(address),
  });

test("a title stays text, in the markup and in the JSON", () => {
  const title = `</script><!-- "'$& {{head}}`;
  expect(page("<h1>{{title}}</h1>", title)).toBe(
    "<h1>&#60;/script&#62;&#60;!-- &#34;&#39;$&#38; {{head}}</h1>",
  );
  const [, json] = page("<!-- {{head}} -->", title).match(/<script[^>]*>([^<]*)<\/script>$/) ?? [];
  expect(JSON.parse(json).title).toBe(title);
});

test("a link preview's picture has a whole address once the site's is known", () => {
  expect(page("{{head}}", "A")).toContain('"og:image" content="cover.jpg"');
  expect(page("{{head}}", "A")).not.toContain("og:url");
  expect(page("{{head}}", "A", "me.example/a")).toContain(
    '"og:image" content="https://me.example/a/cover.jpg"',
  );
});

test("an address is a folder on the web", () => {
  for (const typed of [
    "https://me.example/a",
    " me.example/a/ ",
    "https://u:p@me.example/a/index.html?v=1#b",
  ])
    expect(siteAddress(typed)?.href).toBe("https://me.example/a/");
  for (const typed of ["ftp://me.example", "javascript:alert(1)", "my game", "https://"])
    expect(() => siteAddress(typed)).toThrow("is not a web address");
  expect(badgeMarkdown(new URL("https://me.example/a(1)/"))).toBe(
    "[![Play](https://me.example/a%281%29/play-badge.svg)](https://me.example/a%281%29/)",
  );
});

test("a game's scope is that of all its uploads to one place, and begins no other's", () => {
  expect(scopeOfGame("A", "/a/index.html")).toBe(scopeOfGame("A", "/a/"));
  expect(scopeOfGame("A", "/html/12/index.html")).toBe(scopeOfGame("A", "/html/34-56/index.html"));
  const scopes = ["A", "A 2", "B"].flatMap((title) =>
    ["/", "/1/", "/2/", "/1/2/", "/html/3/"].map((folder) => scopeOfGame(title, folder)),
  );
  for (const scope of scopes) expect(scopes.filter((other) => other.startsWith(scope))).toEqual([scope]);
});
