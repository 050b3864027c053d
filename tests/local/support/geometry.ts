import type { Page } from "@playwright/test";

/** Controls under 44 px either way. */
export function smallTargets(page: Page): Promise<string[]> {
  return page.locator("a, button, input:not(.sr), select, textarea, summary, label.button").evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility())
      .map((control) => ({ control, box: control.getBoundingClientRect() }))
      .filter(({ box }) => Math.round(Math.min(box.width, box.height)) < 44)
      .map(({ control, box }) => `${control.ariaLabel ?? control.textContent}: ${box.width}×${box.height}`),
  );
}

/** The selectors that match nothing, and the elements that the screen's edge or a scrolling box cuts off. */
export function outOfView(page: Page, selectors: string[]): Promise<string[]> {
  return page.evaluate(async (selectors) => {
    const missing = selectors.filter((selector) => !document.querySelector(selector));
    if (missing.length > 0) return missing;
    const entries = await new Promise<IntersectionObserverEntry[]>((resolve) => {
      const observer = new IntersectionObserver((entries) => {
        observer.disconnect();
        resolve(entries);
      });
      for (const element of document.querySelectorAll(selectors.join())) observer.observe(element);
    });
    return entries
      .filter(({ intersectionRatio }) => intersectionRatio < 0.97)
      .map(({ target, intersectionRatio }) => `${target.className} ${target.textContent}: ${Math.round(intersectionRatio * 100)}%`);
  }, selectors);
}

export function pageOverflow(page: Page): Promise<number[]> {
  return page.locator("html").evaluate((root) => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight]);
}
