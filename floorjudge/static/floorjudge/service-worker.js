// Keeps one thing: the library, fetched without cookies. No other page is ever stored, so none can be
// shown stale or to the wrong person. When a page cannot be reached, the library stands in and says so.
"use strict";

const CACHE = "library";
const LIBRARY = "/offline/";
const LOOKUP = "/lookup/";
const LOOKUP_PATIENCE_MS = 5000;
const REFRESH_AFTER_MS = 10 * 60 * 1000;

let refreshedAt = 0;

async function refresh() {
  refreshedAt = Date.now();
  const cache = await caches.open(CACHE);
  const response = await fetch(LIBRARY, { credentials: "omit", redirect: "error" });
  if (!response.ok) throw new Error(`The library answered ${response.status}.`);
  await cache.put(LIBRARY, response);
}

async function answer(event) {
  const { pathname, searchParams } = new URL(event.request.url);
  const copy = () => caches.match(LIBRARY, { cacheName: CACHE, ignoreVary: true });
  if (pathname === LIBRARY && searchParams.has("q")) return (await copy()) ?? fetch(event.request);
  const live = fetch(event.request);
  // Bad Wi-Fi hangs more often than it fails, and the lookup has a copy worth turning to.
  const tooSlow = new Promise((_, giveUp) => pathname === LOOKUP && setTimeout(giveUp, LOOKUP_PATIENCE_MS));
  try {
    const response = await Promise.race([live, tooSlow]);
    if (Date.now() - refreshedAt > REFRESH_AFTER_MS) event.waitUntil(refresh().catch(() => {}));
    return response;
  } catch {
    return (await copy()) ?? live;
  }
}

self.addEventListener("install", (event) => event.waitUntil(refresh().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") event.respondWith(answer(event));
});
