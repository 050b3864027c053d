import { clues, codes, fits } from "./support/codes.ts";
import { COUNTED, COUNTED_TITLE, expectFigures, guestWinsIn, openStatistics, section, store } from "./support/progress.ts";
import { again, button, hint, open, reload, result, sayAll, sheet, verdicts } from "./support/screen.ts";
import { expect, say, test } from "./support/test.ts";

const NONE = "아직 기록이 없어요.";

test("wins, streaks and tries are counted for each game and mode", async ({ page }) => {
  await open(page, COUNTED);
  for (const tries of [1, 3, 0, 3]) {
    // Rounds are put in order by when they ended.
    await page.clock.runFor(1_000);
    if (tries > 0) {
      await guestWinsIn(page, tries);
    } else {
      await sayAll(page, "123", "456", "/11");
      await again(page);
    }
  }
  await open(page, "mukjjippa/hotseat");
  await page.keyboard.type("sjaj");
  await openStatistics(page);
  await expect(page.locator(".stats h3")).toHaveText([COUNTED_TITLE, "묵찌빠 · 한 화면에서 둘이"]);
  await expectFigures(page, COUNTED_TITLE, { played: 4, won: 3, streak: 1, best: 2 });
  await expect(section(page, COUNTED_TITLE).locator(".histogram dd")).toHaveText(["1", "0", "2"]);
  await expectFigures(page, "묵찌빠", { played: 1, won: 1, streak: 1, best: 1 });
});

test("a Solo win counts once, however often its result is reloaded", async ({ page }) => {
  await open(page, "baseball/solo");
  let tries = 0;
  while (!(await result(page).isVisible())) {
    const known = await clues(page);
    await say(page, `/${codes(3, false).find((code) => fits(code, known))}`);
    await expect(verdicts(page)).toHaveCount(++tries);
  }
  await reload(page);
  await openStatistics(page);
  await expectFigures(page, "혼자 연습", { played: 1, won: 1, streak: 1, best: 1 });
  await expect(page.locator(".histogram dt").last()).toHaveText(String(tries));
});

test("seeded and hinted rounds do not count, but the round after a hinted one does", async ({ page }) => {
  await open(page, "baseball/solo?seed=1");
  await say(page, "/179");
  await expect(result(page)).toBeVisible();
  await open(page, "baseball/solo");
  await button(page, "힌트").click();
  await expect(hint(page)).toContainText("힌트:");
  await say(page, "/기권");
  await openStatistics(page);
  await expect(sheet(page)).toContainText(NONE);

  await open(page, "baseball/solo");
  await again(page);
  await say(page, "/기권");
  await openStatistics(page);
  await expectFigures(page, "혼자 연습", { played: 1, won: 0, streak: 0, best: 0 });
});

test("leaving the computer ends a streak in the attack phase only", async ({ page }) => {
  const win = { version: 1, id: "a", game: "mukjjippa", mode: "computer", finish: "win", tries: 2, at: 1 };
  await store(page, { "hanpan.result.a": JSON.stringify(win) });
  await open(page, "mukjjippa/computer?level=easy");
  await say(page, "0");
  await openStatistics(page);
  await expectFigures(page, "묵찌빠", { played: 1, won: 1, streak: 1, best: 1 });

  await open(page, "mukjjippa/computer?level=easy");
  await again(page);
  while ((await page.getByTestId("turn").getAttribute("data-seat")) === null) await say(page, "바위");
  await say(page, "0");
  await openStatistics(page);
  await expectFigures(page, "묵찌빠", { played: 1, won: 1, streak: 0, best: 1 });
});

test("two open tabs lose none of each other's results", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, COUNTED);
  await open(other, COUNTED);
  for (const tab of [page, other, page, other]) await guestWinsIn(tab, 1);
  await openStatistics(page);
  await expectFigures(page, COUNTED_TITLE, { played: 4, won: 4, streak: 4, best: 4 });
});

test("settings apply at once, reach another tab and outlast a reload", async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, "baseball/hotseat");
  await open(page, "");
  await button(page, "설정").click();
  await button(page, "고대비").click();
  await page.getByLabel("내 별명").fill("민준");
  // Closing is enough; there is no Save button.
  await page.keyboard.press("Escape");
  await expect(other.locator("html")).toHaveAttribute("data-theme", "contrast");
  await expect(other.getByTestId("turn")).toHaveText("민준 차례");
  await reload(other);
  await say(other, "/11");
  await expect(result(other)).toContainText("민준이 파울로 아웃됐어요.");
});
