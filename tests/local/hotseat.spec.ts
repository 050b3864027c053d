import { SEED_1 } from "./support/codes.ts";
import {
  again, button, expectScore, expectTriesLeft, expectTurn, hint, key, log, open, result, sayAll, secret, sheet, tap, timer, verdicts,
} from "./support/screen.ts";
import { expect, say, test } from "./support/test.ts";

const CLASSIC = "baseball/hotseat?seed=1";

test.describe("a round", () => {
  test("turns alternate from Guest, and three strikes win at once", async ({ page }) => {
    await open(page, CLASSIC);
    await expectTurn(page, "guest");
    await say(page, "/234");
    await expectTurn(page, "host");
    await expectTriesLeft(page, 2, 3);
    await sayAll(page, "/712", "/197", "/178");
    await expect(secret(page)).toBeHidden();
    await say(page, "/179");
    await expect(verdicts(page)).toHaveText(["OUT", "0S2B", "1S2B", "2S0B", "3S0B"]);
    await expect(result(page)).toContainText("Guest Won!! 다시 게임이 시작됐다.");
    await expect(result(page).getByRole("heading")).toHaveText("게스트의 승리!");
    await expect(result(page).locator(".word")).toHaveText(["게스트 승리", "호스트 패배"]);
    await expect(secret(page)).toHaveText(SEED_1[0]);
    await expectScore(page, { guest: 1 });
  });

  test("Host still bats after Guest's third miss: a miss draws and a hit wins", async ({ page }) => {
    await open(page, CLASSIC);
    await sayAll(page, "/123", "/124", "/125", "/126", "/127");
    await expectTurn(page, "host");
    await expectTriesLeft(page, 0, 1);
    await say(page, "/128");
    await expect(result(page)).toContainText("무승부군. 다시 게임을 시작하지");
    await expectScore(page, { draws: 1 });

    await again(page);
    await expectTurn(page, "guest");
    await sayAll(page, "/123", "/124", "/125", "/126", "/127", `/${SEED_1[1]}`);
    await expect(result(page)).toContainText("Host Won!! 다시 게임이 시작됐다.");
    await expectScore(page, { host: 1, draws: 1 });
  });

  test("a timeout reads OUT, uses a try and passes the turn", async ({ page }) => {
    await open(page, CLASSIC);
    await page.clock.runFor(24_000);
    await expect(timer(page)).toHaveText("6초");
    await expect(timer(page)).not.toHaveClass(/urgent/);
    await page.clock.runFor(5_999);
    await expect(timer(page)).toHaveClass(/urgent/);
    await expect(verdicts(page)).toHaveCount(0);
    await page.clock.runFor(1);
    await expect(verdicts(page)).toHaveText(["OUT"]);
    await expect(log(page)).toContainText("게스트: 시간 초과");
    await expectTurn(page, "host");
    await expectTriesLeft(page, 2, 3);
    await expect(timer(page)).toHaveText("30초");
  });

  test("each verdict's lamps light one after another, and earlier ones stay lit", async ({ page }) => {
    await open(page, CLASSIC);
    await page.evaluate(() => document.styleSheets[0]?.insertRule(".lamps i { animation-play-state: paused !important }"));
    const lighting = (): Promise<unknown[]> =>
      page.locator(".lamps i:not(.dark)").evaluateAll((lamps) => lamps.map((lamp) => lamp.getAnimations()[0]?.effect?.getTiming().delay));
    await say(page, "/178");
    await expect.poll(lighting).toEqual([0, 140]);
    await page.evaluate(() => document.querySelectorAll(".lamps i").forEach((lamp) => lamp.getAnimations()[0]?.finish()));
    await say(page, "/197");
    await expect.poll(lighting).toEqual([undefined, undefined, 0, 140, 280]);
  });

  test("the bar is one animation for the whole turn", async ({ page }) => {
    await open(page, `${CLASSIC}&turn=600`);
    const animations = (): Promise<unknown[]> =>
      page.getByTestId("timer").evaluate((bar) => bar.getAnimations().map(({ id, effect }) => [id, effect?.getTiming().duration]));
    await expect.poll(animations).toEqual([["", 600_000]]);
    await page.getByTestId("timer").evaluate((bar) => bar.getAnimations().forEach((animation) => (animation.id = "first")));
    await page.clock.runFor(6_000);
    await say(page, "talk redraws the page");
    expect(await animations()).toEqual([["first", 600_000]]);
  });

  test("giving up asks who, and can be called off", async ({ page }) => {
    await open(page, CLASSIC);
    await say(page, "/기권");
    await button(sheet(page), "취소").click();
    await expectTurn(page, "guest");
    await say(page, "/RESIGN");
    await button(sheet(page), "호스트 기권").click();
    await expect(result(page)).toContainText("호스트가 기권했어요.");
    await expectScore(page, { guest: 1 });
  });

  test("the menu gives up a round too", async ({ page }) => {
    await open(page, CLASSIC);
    await button(page, "메뉴").click();
    await button(page, "기권하기").click();
    await button(page, "게스트 기권").click();
    await expectScore(page, { host: 1 });
  });
});

test.describe("a foul", () => {
  test("reads OUT, names its cause and loses the round", async ({ page }) => {
    const causes = [
      ["/112", "같은 숫자를 두 번 썼어요"],
      ["/102", "0은 쓸 수 없어요"],
      ["/1a2", "숫자가 아닌 글자가 있어요"],
      ["/12", "숫자가 3개여야 해요"],
      ["/1234", "숫자가 3개여야 해요"],
    ] as const;
    await open(page, CLASSIC);
    for (const [round, [line, cause]] of causes.entries()) {
      await say(page, line);
      await expect(verdicts(page)).toHaveText(["OUT"]);
      await expect(log(page).locator(".move").last()).toContainText(cause);
      await expect(result(page)).toContainText(`게스트의 파울: ${cause}`);
      await expectScore(page, { host: round + 1 });
      await again(page);
    }
  });

  test("lights no lamp, as the clue OUT does, and nor does a timeout", async ({ page }) => {
    await open(page, `${CLASSIC}&foul=try`);
    await sayAll(page, "/234", "/112");
    await page.clock.runFor(30_000);
    await expect(page.locator(".row .call")).toHaveText(["OOUT", "파울OUT", "OUT"]);
    await expect(page.locator(".row .lamps")).toHaveCount(1);
  });

  test("uses a try with foul=try", async ({ page }) => {
    await open(page, `${CLASSIC}&foul=try`);
    await say(page, "/112");
    await expect(verdicts(page)).toHaveText(["OUT"]);
    await expectTurn(page, "host");
    await expectTriesLeft(page, 2, 3);
  });

  test("is free with foul=retry, but the clock keeps running", async ({ page }) => {
    await open(page, `${CLASSIC}&foul=retry`);
    await page.clock.runFor(10_000);
    await say(page, "/112");
    await expect(verdicts(page)).toHaveText(["OUT"]);
    await expectTurn(page, "guest");
    await expectTriesLeft(page, 3, 3);
    await expect(timer(page)).toHaveText("20초");
    await expect(hint(page)).toHaveText("파울: 같은 숫자를 두 번 썼어요");
  });
});

test.describe("the result", () => {
  test.beforeEach(({ page }) => open(page, CLASSIC));

  test("stays through time, talk and a late guess", async ({ page }) => {
    await say(page, "/179");
    await page.clock.runFor(120_000);
    await sayAll(page, "잘했어", "/123");
    await expect(hint(page)).toHaveText("이번 판은 이미 끝났어요.");
    await expect(verdicts(page)).toHaveText(["3S0B"]);
    await expect(result(page)).toBeVisible();
  });

  test("gives way to a new secret at an empty spot, the button or Enter", async ({ page }) => {
    const ways = [() => page.locator(".row.empty").last().click(), () => button(page, "한 판 더").click(), () => page.keyboard.press("Enter")];
    for (const [round, dismiss] of ways.entries()) {
      await say(page, `/${SEED_1[round]}`);
      await expectScore(page, { guest: round + 1 });
      await page.clock.runFor(2_000);
      await dismiss();
      await expect(result(page)).toBeHidden();
      await expect(verdicts(page)).toHaveCount(0);
      await expectTriesLeft(page, 3, 3);
      await expect(timer(page)).toHaveText("30초");
    }
  });

  test("outlasts the Enter that ended the round, held down", async ({ page }) => {
    await page.keyboard.type("/179");
    for (let repeat = 0; repeat < 5; repeat++) {
      await page.keyboard.down("Enter");
      await page.clock.runFor(600);
    }
    await page.keyboard.up("Enter");
    await expect(secret(page)).toHaveText(SEED_1[0]);
  });

  test("outlasts the Enter that ended the round, doubled", async ({ page }) => {
    await say(page, "/179");
    await page.clock.runFor(200);
    await page.keyboard.press("Enter");
    await expect(secret(page)).toHaveText(SEED_1[0]);
  });

  for (const viewport of [{ width: 360, height: 640 }, { width: 640, height: 360 }, { width: 1280, height: 800 }]) {
    test(`outlasts the click that ended the round, doubled, at ${viewport.width}×${viewport.height}`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await tap(page, "179");
      await key(page, "입력").dblclick();
      await expect(secret(page)).toHaveText(SEED_1[0]);
      await expect(sheet(page)).toBeHidden();
    });
  }

  test("gives way to a click beside the board of a wide window, and at its very edge", async ({ page }) => {
    await page.setViewportSize({ width: 2200, height: 900 });
    for (const [round, x] of [5, 1800].entries()) {
      await say(page, `/${SEED_1[round]}`);
      await expect(page.locator(".shield")).toBeHidden();
      await page.mouse.click(x, 600);
      await expect(result(page)).toBeHidden();
    }
  });

  test("outlasts taps on the secret, the log and the guesses", async ({ page }) => {
    await sayAll(page, "안녕", "/179");
    for (const target of [secret(page), log(page), verdicts(page), page.getByTestId("score-guest")]) await target.click();
    await expect(result(page)).toBeVisible();
  });

  test("outlasts a tap on any key of the keypad 450 ms after it has gone", async ({ page }) => {
    const keys = await page.locator(".keypad button").evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect().toJSON() as DOMRect));
    // Held still, so that a slow machine changes nothing.
    await page.evaluate(() => document.styleSheets[0]?.insertRule(".shield.long { animation-play-state: paused !important }"));
    await say(page, "/179");
    await page.locator(".shield.long").evaluate((shield) => shield.getAnimations().forEach((animation) => (animation.currentTime = 450)));
    for (const { x, y, width, height } of keys) await page.mouse.click(x + width / 2, y + height / 2);
    await expect(secret(page)).toHaveText(SEED_1[0]);
    await expect(sheet(page)).toBeHidden();
  });

  test("takes the Enter after Help has been clicked, before it or on it", async ({ page }) => {
    const readHelp = async (): Promise<void> => {
      await button(page, "게임 방법").click();
      await page.keyboard.press("Escape");
    };
    await readHelp();
    await tap(page, "179");
    await key(page, "입력").click();
    await readHelp();
    await page.clock.runFor(2_000);
    await page.keyboard.press("Enter");
    await expect(result(page)).toBeHidden();
    await expect(sheet(page)).toBeHidden();
  });

  test("gives way to one round after two clicks", async ({ page }) => {
    await say(page, "/179");
    await button(page, "한 판 더").dblclick();
    await say(page, `/${SEED_1[1]}`);
    await expect(verdicts(page)).toHaveText(["3S0B"]);
    // Both before the page can redraw.
    await button(page, "한 판 더").evaluate((again: HTMLElement) => [again.click(), again.click()]);
    await say(page, `/${SEED_1[2]}`);
    await expect(log(page)).toContainText("3번째 판: 게스트 승리");
  });
});
