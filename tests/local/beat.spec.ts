import type { Page } from "@playwright/test";
import { expectThrows, hand } from "../support/hands.ts";
import { button, expectScore, expectTurn, log, open, reload, result, setHidden, sheet } from "./support/screen.ts";
import { expect, say, test } from "./support/test.ts";

declare global {
  /** How far ahead on the audio clock each note was set, in tenths of a second. */
  var notesAhead: number[];
  var buzzes: number[][];
}

/** Guest attacks with rock against scissors. */
async function begin(page: Page): Promise<void> {
  await open(page, "mukjjippa/hotseat?pace=beat");
  await page.keyboard.type("sj");
  await expectThrows(page, 1);
}

/** What can be read of the chant at this share of the bar. */
const chantAt = (page: Page, share: number): Promise<string> =>
  page.getByTestId("call").evaluate((chant, share) => {
    for (const animation of chant.getAnimations({ subtree: true })) {
      animation.pause();
      animation.currentTime = share * Number(animation.effect?.getTiming().duration);
    }
    const shown = [...chant.querySelectorAll("b")].filter((word) => getComputedStyle(word).opacity === "1");
    return shown.map((word) => word.textContent).join(" ");
  }, share);

test("Home offers the beat first, and a link without a pace plays in turns", async ({ page }) => {
  await open(page, "mukjjippa/hotseat/new");
  await expect(button(page, "박자에 맞춰")).toHaveAttribute("aria-pressed", "true");
  await open(page, "mukjjippa/hotseat");
  await page.keyboard.type("sj");
  await page.clock.runFor(10_000);
  await expectThrows(page, 1);
});

test("the beat throws the held hand or the last one chosen, and the stage changes with the attack", async ({ page }) => {
  await begin(page);
  const stage = (): Promise<string> => page.getByTestId("board").evaluate((board) => getComputedStyle(board).backgroundColor);
  const guests = await stage();
  await page.clock.runFor(2_000);
  await expectThrows(page, 2);
  await hand(page, "host", "rock").click();
  await hand(page, "host", "paper").click();
  await page.clock.runFor(1_900);
  await expectTurn(page, "host");
  await expect.poll(stage).not.toBe(guests);
  await page.keyboard.press("k");
  await page.clock.runFor(1_800);
  await expect(log(page).locator(".move")).toContainText(["바위 · 호스트: 가위", "묵 · 호스트: 찌", "묵 · 호스트: 빠", "묵 · 호스트: 묵"]);
  await expectScore(page, { host: 1 });
});

test("one screen does not show who has tapped, and a typed name chooses only for its writer", async ({ page }) => {
  await begin(page);
  const before = await page.locator("main").innerHTML();
  await page.keyboard.type("d");
  expect(await page.locator("main").innerHTML()).toBe(before);
  await page.keyboard.type("k");
  await page.clock.runFor(2_000);
  await page.keyboard.type("jji\n");
  await page.clock.runFor(1_900);
  await expect(log(page).locator(".move").last()).toContainText("게스트: 찌 · 호스트: 묵");
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`the calls are written out on their beats (motion: ${reducedMotion})`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await begin(page);
    expect([await chantAt(page, 0.49), await chantAt(page, 0.5), await chantAt(page, 0.75), await chantAt(page, 1)]).toEqual(["공격!", "묵", "묵 묵", "묵 묵 !"]);
    const pumps = await page.locator(".reveal > div").first().evaluate((arm) => getComputedStyle(arm).animationName);
    expect(pumps).toBe(reducedMotion === "reduce" ? "none" : "bar-pump");
  });
}

test("a bar's sounds are set ahead on the audio clock, and its buzzes in one pattern", async ({ page }) => {
  await page.addInitScript(() => {
    [globalThis.notesAhead, globalThis.buzzes] = [[], []];
    Object.defineProperties(AudioContext.prototype, { state: { value: "running" }, outputLatency: { value: 0 }, currentTime: { value: 0 } });
    OscillatorNode.prototype.start = (when = 0): void => void notesAhead.push(Math.round(when * 10));
    OscillatorNode.prototype.stop = (): void => undefined;
    navigator.vibrate = (pattern): boolean => buzzes.push(pattern as number[]) > 0;
  });
  await begin(page);
  await expect.poll(() => page.evaluate(() => notesAhead)).toEqual([10, 15, 20]);
  await page.clock.runFor(100);
  expect((await page.evaluate(() => buzzes)).at(-1)).toEqual([0, 940, 20, 480, 20, 480, 50]);
});

test("a hidden tab, the help and a reload each hold the beat, which then starts a whole bar", async ({ page }) => {
  await begin(page);
  await page.clock.runFor(1_500);
  await setHidden(page, true);
  await page.clock.runFor(30_000);
  await setHidden(page, false);
  await page.clock.runFor(1_500);
  await say(page, "/help");
  await expect(sheet(page)).toContainText("세 번째 박자");
  await page.clock.runFor(30_000);
  await reload(page);
  await page.keyboard.press("Escape");
  await page.clock.runFor(1_900);
  await expectThrows(page, 1);
  await page.clock.runFor(200);
  await expectThrows(page, 2);
});

test("a rally that nobody plays is a draw, and says why", async ({ page }) => {
  await begin(page);
  await page.clock.runFor(30_000);
  await expect(result(page)).toContainText("아무도 누르지 않았어요");
  await expectScore(page, { draws: 1 });
});

test("the computer plays on the beat, and after the match tells the habit that it saw", async ({ page }) => {
  await open(page, "mukjjippa/computer?pace=beat&level=easy&seed=1&to=5");
  while (!(await page.getByTestId("match-result").isVisible())) {
    await say(page, (await result(page).isVisible()) ? "" : "묵");
    await page.clock.runFor(2_000);
  }
  await expect(page.getByTestId("tells")).toContainText(/지금까지 (\d+)번 중 \1번 바위를 냈어요/);
});
