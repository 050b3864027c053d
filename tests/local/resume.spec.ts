import { SEED_1 } from "./support/codes.ts";
import { again, button, computerGuesses, expectScore, expectTurn, key, log, open, reload, sayAll, secret, setHidden, talk, timer, verdicts } from "./support/screen.ts";
import { expect, say, test } from "./support/test.ts";

test.describe("a reload", () => {
  test("keeps the round, score, talk, notes and time left", async ({ page }) => {
    await open(page, "baseball/hotseat?seed=1");
    await say(page, "/179");
    await again(page);
    await sayAll(page, "안녕", "/629");
    await button(page, "숫자 메모").click();
    await key(page, "4").click();
    await page.clock.runFor(12_000);
    await reload(page);
    await expect(verdicts(page)).toHaveText(["1S2B"]);
    await expect(talk(page)).toHaveText(["안녕"]);
    await expect(key(page, "4, 없음")).toBeVisible();
    await expect(timer(page)).toHaveText("18초");
    await say(page, `/${SEED_1[1]}`);
    await reload(page);
    await expect(secret(page)).toHaveText(SEED_1[1]);
    await expectScore(page, { guest: 1, host: 1 });
  });
});

test("going home pauses a round until the player is back", async ({ page }) => {
  await open(page, "baseball/hotseat?seed=1");
  await say(page, "/197");
  await page.clock.runFor(12_000);
  await page.getByRole("link", { name: "처음으로" }).click();
  await expect(button(page, "통계")).toBeVisible();
  await page.clock.fastForward("10:00");
  await page.goBack();
  await expect(verdicts(page)).toHaveText(["1S2B"]);
  await expect(timer(page)).toHaveText("18초");
});

test.describe("a hidden tab", () => {
  test("stops the clock until it is shown", async ({ page }) => {
    await open(page, "baseball/hotseat?seed=1");
    await page.clock.runFor(10_000);
    await setHidden(page, true);
    await page.clock.fastForward("01:00:00");
    await setHidden(page, false);
    await expect(timer(page)).toHaveText("20초");
    await expectTurn(page, "guest");
    await page.clock.runFor(20_000);
    await expect(log(page)).toHaveText("게스트: 시간 초과 → OUT");
  });

  test("says in its title when it is the player's turn", async ({ page }) => {
    await open(page, "baseball/computer?seed=1&level=easy&preset=bulls");
    await sayAll(page, "0386", "/2345");
    await setHidden(page, true);
    await expect(page).toHaveTitle("숫자 야구 · 한판");
    await computerGuesses(page, 2);
    await expect(page).toHaveTitle("● 내 차례예요 · 숫자 야구");
    await setHidden(page, false);
    await expect(page).toHaveTitle("숫자 야구 · 한판");
  });
});
