// The service worker: keeps one whole release, and answers from it with or without a network.
// The build puts RELEASE, and FILES with each file's hash, above this.

// Other sites may share this origin, and so its caches.
const PREFIX = `quirkbox ${registration.scope} `;
const CACHE = PREFIX + RELEASE;

// Some hosts redirect index.html to its folder, so the page is always kept as the folder.
const address = (name) => new URL(name, registration.scope).href.replace(/index\.html(\?.*)?$/, "");

// With the hashes, a release that is only half uploaded fails to install, and the old one stays.
async function install() {
  const requests = Object.entries(FILES).map(
    ([name, integrity]) => new Request(address(name), { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

async function answer(request) {
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(address(request.url), options)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("message", () => skipWaiting()); // offline.js says when that is safe
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
