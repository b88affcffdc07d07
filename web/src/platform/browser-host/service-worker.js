// Caches the site for offline use. scripts/editions/site.py prepends BUILD and PARTS. A new build
// installs in the background, and activates once every page of the old build has closed.

const CACHE_PREFIX = `lemontable:${registration.scope}:`;
const CACHE_NAME = CACHE_PREFIX + BUILD;
const PAGE_URL = "./";

async function fetchOrThrow(path, cacheMode) {
  const response = await fetch(path, { cache: cacheMode });
  if (!response.ok) throw new Error(`${path} returned status ${response.status}`);
  return response;
}

/** Fails, leaving the old build active, if the web server has files from both builds. */
async function cacheBuild() {
  const cache = await caches.open(CACHE_NAME);
  const page = await fetchOrThrow(PAGE_URL, "no-cache");
  if (!(await page.clone().text()).includes(BUILD))
    throw new Error("The page does not match BUILD");
  for (const [path, size] of Object.entries(PARTS)) {
    // A part's name includes its content hash, so most parts are already cached.
    const part = (await caches.match(path)) ?? (await fetchOrThrow(path));
    if ((await part.clone().blob()).size !== size) throw new Error(`${path} is not ${size} bytes`);
    await cache.put(path, part);
  }
  await cache.addAll(["manifest.json", "icon.png"]);
  await cache.put(PAGE_URL, page);
}

async function activateBuild() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME) await caches.delete(name);
  }
  await clients.claim();
}

async function handleRequest(request) {
  const url = new URL(request.url);
  const cache = await caches.open(CACHE_NAME);
  const path = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  return (await cache.match(path, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(cacheBuild()));
addEventListener("activate", (event) => event.waitUntil(activateBuild()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(handleRequest(event.request));
});
