import type { Locator, Page } from "@playwright/test";
import { doubleTap, expectThrows, hand, middleOf } from "../support/hands.ts";
import { again, button, expectOpening, expectScore, expectTurn, hint, input, log, open, result, sayAll, settled, sheet, talk, timer } from "./support/screen.ts";
import { expect, say, test } from "./support/test.ts";

const INVALID = "잘못된 입력입니다. 다시 시도해주세요";
const moves = (page: Page): Locator => log(page).locator(".move");
const hands = (page: Page, who: string): Locator => page.getByRole("group", { name: `${who}의 손` });

test.describe("against the computer", () => {
  // With this seed it throws rock, paper, paper, scissors.
  test.beforeEach(({ page }) => open(page, "mukjjippa/computer?level=easy&seed=1"));

  test("a tie is thrown again, and the attacker wins on equal hands", async ({ page }) => {
    await expectOpening(page);
    await say(page, "2");
    await expectOpening(page);
    await say(page, "1");
    await expect(page.getByTestId("turn")).toHaveText("나의 공격 · 묵(1), 찌(2), 빠(3)");
    // Now 2 is scissors.
    await sayAll(page, "2", "2");
    await expect(moves(page)).toHaveText([
      "나: 바위 · 컴퓨터: 바위 → 비겼습니다",
      "나: 가위 · 컴퓨터: 보 → 이겼습니다!",
      "나: 찌 · 컴퓨터: 빠 → 나의 공격",
      "나: 찌 · 컴퓨터: 찌 → 같은 손!",
    ]);
    await expect(result(page)).toContainText("나의 승리!승리");
    await expectScore(page, { guest: 1 });
    await again(page);
    await expectOpening(page);
  });

  test("the defender loses on equal hands", async ({ page }) => {
    await button(page, "가위").click();
    await expect(log(page)).toContainText("졌습니다!");
    await expectTurn(page, "host");
    await button(page, "빠").click();
    await expect(result(page)).toContainText("컴퓨터의 승리!패배");
    await expectScore(page, { host: 1 });
  });

  test("invalid input is free in the opening, and gives the attack away after it", async ({ page }) => {
    await sayAll(page, "4", "안녕", "");
    await expect(moves(page)).toHaveText([`나: ${INVALID}`, `나: ${INVALID}`]);
    await expectOpening(page);
    await say(page, "보");
    await expectTurn(page, "guest");
    await input(page).fill("9");
    await expect(hint(page)).toContainText("공격을 뺏겨요");
    await input(page).press("Enter");
    await expect(moves(page).last()).toHaveText(`나: ${INVALID} → 컴퓨터의 공격`);
    await say(page, "9");
    await expect(moves(page)).toHaveCount(5);
    await expectTurn(page, "host");
  });

  test("0 ends the game in either phase, and nobody scores", async ({ page }) => {
    await say(page, "0");
    await expect(result(page)).toContainText("게임 종료");
    await again(page);
    for (let throws = 1; (await page.getByTestId("turn").getAttribute("data-seat")) === null; throws++) {
      await say(page, "가위");
      await expect(moves(page)).toHaveCount(throws);
    }
    await say(page, "0");
    await expect(result(page)).toContainText("게임 종료");
    await expectScore(page, {});
  });

  test("0 warns that it ends a streak, once it would", async ({ page }) => {
    await say(page, "보");
    await input(page).fill("0");
    await expect(hint(page)).toContainText("연승이 끊겨요");
  });

  test("a hand keeps its button when the attack starts, and only the numbers swap", async ({ page }) => {
    const places = (): Promise<string[]> =>
      page.getByTestId("hand").evaluateAll((all) => all.map((hand) => `${hand.dataset.hand} ${JSON.stringify(hand.getBoundingClientRect())}`));
    const before = await places();
    await expect(page.getByTestId("hand").locator("kbd")).toHaveText(["1", "2", "3"]);
    await say(page, "보");
    await expect(page.getByTestId("hand").locator("kbd")).toHaveText(["2", "1", "3"]);
    expect(await places()).toEqual(before);
  });

  for (const gap of [100, 200]) {
    test(`two taps ${gap} ms apart are one throw`, async ({ page }) => {
      await doubleTap(page, hand(page, "guest", "paper"), gap);
      await expectThrows(page, 1);
      await hand(page, "guest", "scissors").click();
      await expectThrows(page, 2);
    });
  }
});

test.describe("in hot-seat", () => {
  test.beforeEach(({ page }) => open(page, "mukjjippa/hotseat"));

  test("keys go by physical position, so a Korean layout works", async ({ page, context }) => {
    const keyboard = await context.newCDPSession(page);
    const press = async (code: string, key: string): Promise<void> => {
      for (const type of ["rawKeyDown", "keyUp"] as const) await keyboard.send("Input.dispatchKeyEvent", { type, code, key });
    };
    await press("KeyL", "ㅣ");
    await press("KeyA", "ㅁ");
    await page.clock.runFor(500);
    await press("KeyA", "ㅁ");
    await press("KeyK", "ㅏ");
    await press("KeyD", "ㅇ");
    await press("KeyJ", "ㅓ");
    await press("KeyS", "o");
    await press("KeyK", "t");
    await expect(moves(page)).toContainText([
      "게스트: 가위 · 호스트: 보",
      "게스트: 찌 · 호스트: 묵 → 호스트의 공격",
      "게스트: 빠 · 호스트: 찌 → 호스트의 공격",
      "게스트: 묵 · 호스트: 묵 → 같은 손!",
    ]);
    await expectScore(page, { host: 1 });
  });

  test("keys are only letters while the input has the focus", async ({ page }) => {
    await input(page).click();
    await page.keyboard.type("ask dj\n");
    await expect(talk(page)).toHaveText(["ask dj"]);
    await expect(page.getByTestId(/^hand-/)).toContainText(["고르는 중", "고르는 중"]);
  });

  test("the page is the same whichever hand was chosen, and however", async ({ page }) => {
    const pages = new Set<string>();
    const choices = [() => page.keyboard.press("a"), () => button(hands(page, "게스트"), "바위").click(), () => say(page, "보")];
    for (const [tab, choose] of choices.entries()) {
      await open(page, `mukjjippa/hotseat?seed=${tab}`);
      await choose();
      await expect(page.getByTestId(/^hand-/)).toContainText(["냈어요", "고르는 중"]);
      await expect(page.locator(".throws :focus")).toHaveCount(0);
      await expect(input(page)).toHaveValue("");
      pages.add((await page.locator("main").innerHTML()).replace(/<div class="shield"[^>]*><\/div>/g, ""));
    }
    expect(pages.size).toBe(1);
  });

  test("a typed number is hidden, and the other player's key then throws", async ({ page }) => {
    await page.keyboard.press("2");
    await expect(input(page)).toHaveCSS("-webkit-text-security", "disc");
    await expect(hint(page)).not.toContainText("바위");
    await page.keyboard.press("k");
    await expect(moves(page)).toContainText(["게스트: 바위 · 호스트: 바위"]);
    await expect(input(page)).toHaveValue("");
  });

  // The last is 찌 from a Korean keyboard whose input method has not woken yet.
  for (const [keys, name] of Object.entries({ paper: "보", scissors: "가위", Wl: "가위" })) {
    test(`typing ${keys} is that hand, and fires no key of the other player`, async ({ page }) => {
      await page.keyboard.type(`${keys}\n`);
      await expect(page.getByTestId(/^hand-/)).toContainText(["냈어요", "고르는 중"]);
      await page.keyboard.press("l");
      await expect(moves(page)).toContainText([`게스트: ${name} · 호스트: 보`]);
    });
  }

  test("a slip onto the first key of a name does not send the players' keys to the chat", async ({ page }) => {
    await page.keyboard.type("qswl");
    await expect(moves(page)).toContainText(["게스트: 바위 · 호스트: 보"]);
    await expect(input(page)).toHaveValue("");
  });

  test("100 is talk, in attack and on a result", async ({ page }) => {
    await sayAll(page, "바위", "가위", "100");
    await expectTurn(page, "guest");
    await sayAll(page, "묵", "묵");
    await expect(result(page)).toBeVisible();
    await say(page, "100");
    await expect(talk(page)).toHaveText(["100", "100"]);
  });

  test("a fixed hand cannot be changed", async ({ page }) => {
    await page.keyboard.type("asdk");
    await expect(moves(page)).toContainText(["게스트: 가위 · 호스트: 바위"]);
  });

  test("typed hands are Guest's and then Host's, by number or by any name", async ({ page }) => {
    await sayAll(page, "/묵", "ROCK", "／３", "찌", "가위", "/paper", "1", "바위");
    await expect(moves(page)).toContainText([
      "게스트: 바위 · 호스트: 바위",
      "게스트: 보 · 호스트: 가위",
      "게스트: 찌 · 호스트: 빠",
      "게스트: 묵 · 호스트: 묵",
    ]);
    await expectScore(page, { guest: 1 });
  });

  test("invalid input that moves the attack clears the hands and fills the clock", async ({ page }) => {
    await open(page, "mukjjippa/hotseat?turn=10");
    await page.clock.runFor(3_000);
    await say(page, "7");
    await expect(timer(page)).toHaveText("7초");
    await sayAll(page, "바위", "가위");
    await button(hands(page, "호스트"), "묵").click();
    await page.clock.runFor(3_000);
    await say(page, "/oops");
    await expectTurn(page, "host");
    await expect(page.getByTestId(/^hand-/)).toContainText(["고르는 중", "고르는 중"]);
    await expect(timer(page)).toHaveText("10초");
  });

  test("0 is a resignation, and asks whose", async ({ page }) => {
    await say(page, "0");
    await button(sheet(page), "게스트 기권").click();
    await expect(result(page)).toContainText("게임 종료");
    await expectScore(page, { host: 1 });
  });

  test("there is no clock unless asked; then no hand loses, and no hands draw", async ({ page }) => {
    await expect(timer(page)).toBeHidden();
    await open(page, "mukjjippa/hotseat?turn=5");
    await page.keyboard.press("j");
    await page.clock.runFor(5_000);
    await expect(result(page)).toContainText("게스트가 시간 안에 내지 않았어요.");
    await again(page);
    await page.clock.runFor(5_000);
    await expectScore(page, { host: 1, draws: 1 });
  });

  test("a doubled click on the winning hand leaves the result up", async ({ page }) => {
    await page.keyboard.type("sjs");
    await button(hands(page, "호스트"), "묵").dblclick();
    await expect(result(page)).toContainText("게스트의 승리!");
  });
});

test.describe("on one phone", () => {
  test.use({ hasTouch: true, isMobile: true });
  test.beforeEach(({ page }) => open(page, "mukjjippa/hotseat"));

  test("each player has an end of it, with large buttons, and Host's face the other way", async ({ page }) => {
    const [far, near] = [await hand(page, "host", "rock").boundingBox(), await hand(page, "guest", "rock").boundingBox()];
    expect(Math.min(far?.width ?? 0, far?.height ?? 0, near?.width ?? 0, near?.height ?? 0)).toBeGreaterThan(90);
    expect([(far?.y ?? 640) < 160, (near?.y ?? 0) > 320]).toEqual([true, true]);
    await expect(hands(page, "호스트")).toHaveCSS("transform", "matrix(-1, 0, 0, -1, 0, 0)");
  });

  test("two fingers at once both count", async ({ page, context }) => {
    await settled(page);
    const touchPoints = [await middleOf(hand(page, "guest", "paper")), await middleOf(hand(page, "host", "rock"))];
    const screen = await context.newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(moves(page)).toContainText(["게스트: 보 · 호스트: 바위"]);
    await expectThrows(page, 1);
  });
});
