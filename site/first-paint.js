// Until the wasm has started, shows the home screen that the build wrote into the page, in the
// language and theme that the wasm will choose. A link to anywhere else shows the splash instead.

{
  /** @returns {{ lang?: string | null, theme?: string | null }} */
  const storedSettings = () => {
    try {
      return /** @type {object | null} */ (JSON.parse(localStorage.getItem("hanpan.settings") ?? "null")) ?? {};
    } catch {
      return {};
    }
  };

  /** @returns {void} */
  const show = () => {
    const [root, { lang, theme }] = [document.documentElement, storedSettings()];
    const asked = /[?&]lang=(ko|en)/.exec(location.hash)?.[1];
    const language = (asked ?? lang ?? navigator.language).split("-")[0] === "ko" ? "ko" : "en";
    root.dataset.theme ??= theme ?? "system";
    if (/^(#\/?([?&].*)?)?$/.test(location.hash)) root.dataset.home = language;
    else delete root.dataset.home;
  };

  show();
  addEventListener("hashchange", show);
}
