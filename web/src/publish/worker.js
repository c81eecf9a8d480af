// A published game's service worker. It keeps one upload whole for when there is no network, and answers for nothing
// else, since other sites may lie below it. site.ts puts `UPLOAD` before this text.

const SCOPE = new URL(location).searchParams.get("scope");
const CACHE = SCOPE + UPLOAD.version;
const PAGE = new URL("./", location).href;
const FILES = new Set(UPLOAD.files.map((file) => new URL(file, location).href));
const PATIENCE_MS = 3000;

async function keepUpload() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES]);
  // The page is the one file whose name holds no hash. Some hosts know it only by that name, and others redirect it.
  const page = await fetch("index.html", { cache: "no-cache" });
  if (!page.ok) throw new Error(`index.html answered ${page.status}.`);
  await cache.put(PAGE, new Response(page.body, { headers: { "Content-Type": "text/html" } }));
  await self.skipWaiting();
}

async function forgetEarlierUploads() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(SCOPE) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await self.clients.claim();
}

const kept = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/** Network first, so that a newer upload shows at once. */
async function answerPage(request) {
  const fetched = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([fetched.catch(() => undefined), tooLate])) ?? (await kept(PAGE)) ?? fetched;
}

self.addEventListener("install", (event) => event.waitUntil(keepUpload()));
self.addEventListener("activate", (event) => event.waitUntil(forgetEarlierUploads()));
self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  if (url === PAGE || url === `${PAGE}index.html`) event.respondWith(answerPage(event.request));
  else if (FILES.has(url)) event.respondWith(kept(url).then((copy) => copy ?? fetch(event.request)));
});
