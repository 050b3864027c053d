// Says whether this browser can run the game, in `data-start`. It is ES5, so that any browser can.
//
// Safari before 16.4 is reported to crash on the reference types that wasm-bindgen uses. Chromium
// 98 (Samsung Internet 18) knows CSP's wasm-unsafe-eval and `color-scheme: only`. Firefox before
// 114 has no module workers: it gets in from 98, but has no solver.

/**
 * Each probe stands for a version, since faults in WebAssembly cannot be probed for.
 * @returns {boolean}
 */
function isRecentEnough() {
  try {
    // Safari 16.4.
    new RegExp("(?<=a)b");
    // Chromium 98, and a Firefox with dialogs.
    return "structuredClone" in window && "HTMLDialogElement" in window;
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- ES5 needs the name.
  } catch (error) {
    return false;
  }
}

document.documentElement.setAttribute(
  "data-start",
  !isRecentEnough() ? "too-old" : typeof WebAssembly === "undefined" ? "no-wasm" : "loading"
);
