// Takes the service worker's place under `make run`, which must never show an old build.
// It answers no request, and clears out a real worker that another server once installed at this address.

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(forgetOldBuild()));

async function forgetOldBuild() {
  const names = (await caches.keys()).filter((name) => name.includes(self.registration.scope));
  if (names.length === 0) return;
  await Promise.all(names.map((name) => caches.delete(name)));
  for (const client of await self.clients.matchAll({ type: "window" })) client.navigate(client.url);
}
