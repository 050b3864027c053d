import type { Page } from "@playwright/test";
import { outOfView, pageOverflow, smallTargets } from "./support/geometry.ts";
import { input, open, result, sayAll, verdicts } from "./support/screen.ts";
import { expect, say, test } from "./support/test.ts";

const INPUT = "[data-testid=chat-input]";
const CLOCK = [".clock b", ".track"];
const misses = (guess: string, count: number): string[] => Array<string>(count).fill(guess);

/** Each round is played until its last try, with `last` left to end it. */
const ROUNDS = {
  Classic: { route: "baseball/hotseat?seed=1", lines: misses("/197", 5), last: "/179", clock: CLOCK },
  Bulls: { route: "baseball/hotseat?preset=bulls", lines: ["0123", "0132", ...misses("/1320", 19)], last: "/0123", clock: CLOCK },
  Daily: { route: "baseball/daily", lines: misses("/2806", 8), last: "/6280", clock: [] },
};

const SCREENS = [
  { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true },
  { viewport: { width: 640, height: 360 }, isMobile: true, hasTouch: true },
  { viewport: { width: 1280, height: 800 } },
];

async function expectInView(page: Page, selectors: string[]): Promise<void> {
  expect.soft(await outOfView(page, selectors)).toEqual([]);
  expect.soft(await pageOverflow(page)).toEqual([0, 0]);
  expect.soft(await smallTargets(page)).toEqual([]);
}

// English is the longer language, and nothing is measured while it moves.
test.use({ locale: "en-GB", reducedMotion: "reduce" });

for (const screen of SCREENS) {
  test.describe(`at ${screen.viewport.width}×${screen.viewport.height}`, () => {
    test.use(screen);

    for (const [name, { route, lines, last, clock }] of Object.entries(ROUNDS)) {
      test(`${name} shows every guess with the clock and keypad, then with the result`, async ({ page }) => {
        await open(page, route);
        await sayAll(page, ...lines, "talk ".repeat(100));
        await expectInView(page, [".bar", ".rows .row", ...clock, INPUT, ".keypad button"]);
        await say(page, last);
        await expectInView(page, [".bar", ".rows .latest", ".result h2", "[data-testid=secret]", ".result button"]);
      });
    }

    test("Muk-jji-ppa shows both hands with the clock and buttons, then with the result", async ({ page }) => {
      await open(page, "mukjjippa/hotseat?turn=30");
      await sayAll(page, "rock", "scissors");
      await expectInView(page, [".bar", ".corner", ...CLOCK, INPUT, ".throws button"]);
      await sayAll(page, "rock", "rock");
      await expectInView(page, [".bar", ".corner", ".result h2", ".result button"]);
    });
  });
}

test.describe("on a phone", () => {
  test.use({ isMobile: true, hasTouch: true });

  for (const [name, { route, lines, last, clock }] of Object.entries(ROUNDS)) {
    test(`with the keyboard open, ${name} shows the latest guess, the clock and the input`, async ({ page }) => {
      await open(page, route);
      await sayAll(page, ...lines);
      await page.setViewportSize({ width: 360, height: 330 });
      await expect.poll(() => outOfView(page, [".rows .latest", ...clock, INPUT, ".hint"])).toEqual([]);
      expect(await pageOverflow(page)).toEqual([0, 0]);
      await say(page, last);
      await expectInView(page, [".result h2", "[data-testid=secret]", ".result .button"]);
    });
  }

  test("with the keyboard open, Muk-jji-ppa shows the hands, the clock and the input", async ({ page }) => {
    await open(page, "mukjjippa/hotseat?turn=30");
    await sayAll(page, "rock", "scissors");
    await page.setViewportSize({ width: 360, height: 330 });
    await expect.poll(() => outOfView(page, [".corner", ...CLOCK, INPUT, ".hint"])).toEqual([]);
    expect(await pageOverflow(page)).toEqual([0, 0]);
  });

  test("a round is played by taps alone, with no keyboard raised and nothing that zooms", async ({ page }) => {
    await open(page, "baseball/hotseat?seed=1");
    for (const name of ["1", "7", "9", "Enter"]) await page.getByRole("button", { name, exact: true }).tap();
    await expect(verdicts(page)).toHaveText(["3S0B"]);
    await page.getByRole("button", { name: "Again" }).tap();
    await expect(result(page)).toBeHidden();
    await expect(input(page)).not.toBeFocused();
    // iOS zooms in on a smaller font, and on a double tap without this.
    await expect(input(page)).toHaveCSS("font-size", "16px");
    await expect(page.locator(".keypad button").first()).toHaveCSS("touch-action", "manipulation");
  });
});
