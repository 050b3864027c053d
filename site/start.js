// Starts a release's wasm, and repairs it if that fails. The build writes this into the page.

/** @typedef {{ script: string, wasm: string, hashes: Record<string, string> }} Code */

// The build replaces this value.
const CODE = /** @type {Code} */ ({ script: "", wasm: "", hashes: {} });

/** In the history entry, which outlives a reload and needs no storage. */
const RELOADED = "reloaded to repair";
/** Plain HTTP and some apps' browsers have no service workers. */
const FIRST_WORKER = "serviceWorker" in navigator ? navigator.serviceWorker.controller : null;

if (document.documentElement.dataset.start === "loading") void startOrRepair();

/** @returns {Promise<void>} */
async function startOrRepair() {
  const hasJustReloaded = history.state === RELOADED;
  if (hasJustReloaded) history.replaceState(null, "");
  try {
    await start();
  } catch (error) {
    console.error(error);
    document.documentElement.dataset.start = "failed";
    // Both run, so that even a page that may not reload leaves things right for the next visit.
    const remedies = [downloadAgain(), takeNewerRelease()];
    const [isWhole, isNewer] = await Promise.all(remedies.map((remedy) => remedy.catch(() => false)));
    if ((isWhole || isNewer) && !hasJustReloaded) {
      history.replaceState(RELOADED, "");
      location.reload();
    }
  }
}

/** @returns {Promise<void>} */
async function start() {
  // WebKit reuses a preload only without `crossorigin`, and Chromium only if the request matches it.
  const wasm = fetch(CODE.wasm, { mode: "no-cors", credentials: "include" });
  /** @type {Promise<{ default(options: { module_or_path: Response }): Promise<unknown> }>} */
  const script = import(CODE.script);
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  const [response, bindings] = await Promise.all([wasm, script, parsed]);
  const splash = document.querySelector(".splash");
  try {
    await bindings.default({ module_or_path: response });
  } catch (error) {
    // It holds the message, and the game may have got as far as removing it.
    if (splash) document.getElementById("app")?.replaceChildren(splash);
    throw error;
  }
}

/**
 * Replaces cut files, which the HTTP cache would keep for a year.
 * @returns {Promise<boolean>} Whether all are whole now.
 */
async function downloadAgain() {
  const files = Object.entries(CODE.hashes);
  const responses = await Promise.all(files.map(([url, integrity]) => fetch(url, { cache: "reload", integrity })));
  return responses.every((response) => response.ok);
}

/** @returns {Promise<boolean>} Whether another release has taken over from the stored one. */
async function takeNewerRelease() {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration) return false;
  await registration.update();
  const coming = registration.installing ?? registration.waiting;
  while (coming?.state === "installing" || coming?.state === "installed") {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
  return registration.active !== FIRST_WORKER;
}
