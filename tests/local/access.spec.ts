import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { brokenWords, smallTargets, unreadable } from "./support/geometry.ts";
import { TOURS } from "./support/tours.ts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** A theme changes only colours, so after the first only these rules can find anything new. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function violations(page: Page): Promise<string[]> {
  const found: string[] = [];
  for (const theme of ["light", "dark", "contrast"]) {
    await page.locator("html").evaluate((root, theme) => (root.dataset.theme = theme), theme);
    // Without frames there is no need for the extra page that axe opens to merge results.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const results = await (theme === "light" ? axe.withTags(WCAG_22_AA) : axe.withRules(COLOUR_RULES)).analyze();
    for (const { id, nodes } of results.violations) {
      found.push(...nodes.map(({ html, any }) => `${theme}: ${id}: ${html} ${any[0]?.message ?? ""}`));
    }
  }
  return found;
}

// Colours are measured at rest. The clock runs, as axe needs its timers.
test.use({ reducedMotion: "reduce" });

for (const locale of ["ko-KR", "en-GB"]) {
  test.describe(`in ${locale}, every theme meets WCAG 2.2 AA, and fits a phone with 44 px targets and with its text doubled:`, () => {
    test.use({ locale });
    for (const [name, tour] of Object.entries(TOURS)) {
      test(name, async ({ page, errors }) => {
        test.slow();
        if (name === "swap") errors.allow(/WebSocket connection/);
        await tour(page, async (screen, page) => {
          expect.soft(await violations(page), screen).toEqual([]);
          expect.soft(await smallTargets(page), screen).toEqual([]);
          expect.soft(await brokenWords(page), screen).toEqual([]);
          expect.soft(await page.locator("html").evaluate((root) => root.scrollWidth), screen).toBe(360);
          await page.locator("html").evaluate((root) => (root.style.fontSize = "200%"));
          expect.soft(await unreadable(page), `${screen} at 200%`).toEqual([]);
          expect.soft(await page.locator("html").evaluate((root) => root.scrollWidth), `${screen} at 200%`).toBe(360);
          await page.locator("html").evaluate((root) => (root.style.fontSize = ""));
        });
      });
    }
  });
}
