// Keeps one whole release of the site in a cache, so that it starts at once and works offline.
//
// A new release takes over as soon as all of it is stored, but nothing is reloaded: the next visit
// gets the new page, while an open one goes on loading from its own folder in the older cache.

// The build replaces this value.
const RELEASE = { version: "", assets: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Caches belong to the origin, which other copies of the site may share.
const CACHE_PREFIX = `hanpan ${HOME} `;
const CACHE = CACHE_PREFIX + RELEASE.version;

worker.addEventListener("install", (event) => {
  event.waitUntil(storeRelease().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  // The very first page needs the cache too, for what it has not loaded yet.
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathInSite(request.url);
  if (request.method !== "GET" || path === undefined) return;

  if (path === "config.json") {
    event.respondWith(networkFirst(request, path));
  } else if (path === "" || RELEASE.files.includes(path)) {
    event.respondWith(cacheFirst(request, path, CACHE));
    if (path.startsWith(RELEASE.assets)) event.waitUntil(dropOlderReleases(event.clientId));
  } else if (path.startsWith("assets/")) {
    event.respondWith(cacheFirst(request, path));
  }
});

/**
 * The page itself is "".
 * @param {string} url
 */
function pathInSite(url) {
  if (!url.startsWith(HOME)) return undefined;
  const path = url.slice(HOME.length).replace(/[?#].*/, "");
  return path === "index.html" ? "" : path;
}

/** Stores all of the release or none of it. After a failure the browser tries on a later visit. */
async function storeRelease() {
  const files = await Promise.all(["", ...RELEASE.files].map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ url, response }) => cache.put(url, response)));
}

/** @param {string} path */
async function download(path) {
  const url = HOME + path;
  const response = await fetch(url, { cache: path.startsWith("assets/") ? "default" : "no-cache" });
  // An unread body would hold its connection and stall the other downloads.
  const body = await response.clone().blob();
  // During an upload the page may be from another release, and some hosts answer a missing file
  // with a page.
  const belongs =
    path === "" ? (await body.text()).includes(RELEASE.assets) : !body.type.startsWith("text/html");
  if (!response.ok || !belongs) throw new Error(`${url} is not from release ${RELEASE.version}`);
  return { url, response };
}

/**
 * @param {string} path
 * @param {string} [cacheName] Without it, every release's cache is searched.
 */
async function stored(path, cacheName) {
  try {
    return await caches.match(HOME + path, { cacheName, ignoreVary: true });
  } catch {
    // Broken storage must not take the site down with it.
    return undefined;
  }
}

/**
 * @param {Request} request
 * @param {string} path
 * @param {string} [cacheName]
 */
async function cacheFirst(request, path, cacheName) {
  return (await stored(path, cacheName)) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function networkFirst(request, path) {
  const response = await fetch(request, { cache: "no-store" }).catch(() => undefined);
  if (!response) return (await stored(path, CACHE)) ?? Response.error();
  if (response.ok) {
    await caches
      .open(CACHE)
      .then((cache) => cache.put(HOME + path, response.clone()))
      .catch(() => undefined);
  }
  return response;
}

/**
 * Once the only open page runs this release, nothing can ask for an older one again.
 * @param {string} currentPage The id of a client known to run this release.
 */
async function dropOlderReleases(currentPage) {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  if (others.length === 0) return;
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const anotherPageIsOpen = windows.some(({ id, url }) => id !== currentPage && pathInSite(url) === "");
  const newerReleaseIsComing = worker.registration.installing ?? worker.registration.waiting;
  if (anotherPageIsOpen || newerReleaseIsComing) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
