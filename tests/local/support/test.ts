import type { Page } from "@playwright/test";
import { test as base } from "../../support/fixtures.ts";

export { expect, say } from "../../support/fixtures.ts";

/** Noon of 1 March in Seoul. */
export const NOON = "2026-03-01T03:00:00Z";

/** Stops the clock of every page of this page's context. */
export async function freeze(page: Page, time: string): Promise<void> {
  // A clock can only be paused ahead of itself.
  await page.clock.install({ time: Date.parse(time) - 3_600_000 });
  await page.clock.pauseAt(time);
}

/** Time passes only when the test says so, so a slow machine changes nothing. */
export const test = base.extend<{ now: string; stranger: (link: string) => Promise<Page> }>({
  now: [NOON, { option: true }],
  timezoneId: "Asia/Seoul",
  page: async ({ page, now }, use) => {
    await freeze(page, now);
    await use(page);
  },
  // Opens a link in a browser that has never seen the site.
  stranger: ({ anotherBrowser, now }, use) =>
    use(async (link) => {
      const page = await anotherBrowser();
      await freeze(page, now);
      await page.goto(link);
      await page.locator("#app > .page").waitFor();
      return page;
    }),
});
