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
    await expect(result(page).getByRole("heading")).toHaveText(/게스트.*Win.*호스트.*Lose/);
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
      ["/112", "중복된 숫자가 있어요"],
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
      await expect(result(page)).toContainText("게스트가 파울로 아웃됐어요.");
      await expectScore(page, { host: round + 1 });
      await again(page);
    }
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
    const ways = [() => log(page).click(), () => button(page, "한 판 더").click(), () => page.keyboard.press("Enter")];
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

  test("gives way to one round after two clicks", async ({ page }) => {
    await say(page, "/179");
    await button(page, "한 판 더").dblclick();
    await say(page, `/${SEED_1[1]}`);
    await expect(verdicts(page)).toHaveText(["3S0B"]);
    // Both before the page can redraw.
    await button(page, "한 판 더").evaluate((again: HTMLElement) => [again.click(), again.click()]);
    await say(page, `/${SEED_1[2]}`);
    await expect(log(page)).toContainText("3라운드: 게스트 승리");
  });
});
