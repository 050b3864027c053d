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

/** Text that overlaps other text, leaves the screen, or is cut off by a box that cannot be scrolled. */
export function unreadable(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector("dialog") ?? document.body, NodeFilter.SHOW_TEXT);
    const lines: { text: string; box: DOMRect; parent: HTMLElement }[] = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const [parent, text, range] = [node.parentElement, node.textContent?.trim(), document.createRange()];
      if (!text || !parent?.checkVisibility({ opacityProperty: true }) || parent.closest(".sr, .log, textarea")) continue;
      range.selectNodeContents(node);
      // A line's box is taller than its letters.
      for (const { x, y, width, height } of range.getClientRects()) lines.push({ text, parent, box: new DOMRect(x + 1, y + height / 4, width - 2, height / 2) });
    }
    const overlaps = (a: DOMRect, b: DOMRect): boolean => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isCut = (box: DOMRect, parent: HTMLElement | null): boolean => {
      if (!parent) return box.left < 0 || box.right > innerWidth;
      const [edge, { overflowY }] = [parent.getBoundingClientRect(), getComputedStyle(parent)];
      if (overflowY === "visible") return isCut(box, parent.parentElement);
      return box.left < edge.left || box.right > edge.right || (overflowY === "hidden" && (box.top < edge.top || box.bottom > edge.bottom));
    };
    const scroller = (parent: HTMLElement): Element | null => parent.closest(".sheet > .stack, .lobby");
    return lines.flatMap(({ text, box, parent }, index) => [
      ...(isCut(box, parent) ? [`cut off: ${text}`] : []),
      ...lines.slice(0, index).filter((other) => scroller(other.parent) === scroller(parent) && overlaps(box, other.box)).map((other) => `${text} overlaps ${other.text}`),
    ]);
  });
}

export function pageOverflow(page: Page): Promise<number[]> {
  return page.locator("html").evaluate((root) => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight]);
}

/** Short words that are split over two lines. */
export function brokenWords(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const [walker, range] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), document.createRange()];
    const broken: string[] = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      for (const { 0: word, index } of node.textContent?.matchAll(/\b[a-z]{2,12}\b/gi) ?? []) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word);
      }
    }
    return broken;
  });
}
