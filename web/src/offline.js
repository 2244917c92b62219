// The service worker. The build puts `VERSION`, `ALWAYS` and `ON_DEMAND` above it.
/* global VERSION, ALWAYS, ON_DEMAND */

// Copies of the page in several folders of one host share its caches.
const FAMILY = `ninefold ${registration.scope} `;
const CACHE = FAMILY + VERSION;
const addressOf = (file) => new URL(file, registration.scope).href;

addEventListener("install", (event) => {
  // Unlike the assets, these have no hash in their names, so the browser's own copy may be an old one.
  const fresh = (file) => new Request(addressOf(file), { cache: file.startsWith("assets/") ? "default" : "no-cache" });
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(ALWAYS.map(fresh))));
});

// A new version waits until every tab of the old one has closed, so no tab mixes the two.
addEventListener("activate", (event) => {
  const dropOld = (names) =>
    names.filter((name) => name.startsWith(FAMILY) && name !== CACHE).map((name) => caches.delete(name));
  event.waitUntil(caches.keys().then((names) => Promise.all([...dropOld(names), clients.claim()])));
});

async function answer(address) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(address, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(address);
  if (response.ok) await cache.put(address, response.clone());
  return response;
}

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  if ([...ALWAYS, ...ON_DEMAND].map(addressOf).includes(address)) event.respondWith(answer(address));
});
