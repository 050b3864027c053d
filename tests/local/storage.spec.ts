// What is stored is tested in crates/app. These need a browser's own storage, and its limits.
import { DAILY } from "./support/codes.ts";
import { COUNTED, COUNTED_TITLE, expectFigures, guestWinsIn, leaveGame, openStatistics, store, stored } from "./support/progress.ts";
import { button, expectScore, open, reload, result, sayAll, sheet, verdicts } from "./support/screen.ts";
import { expect, say, test } from "./support/test.ts";

const ROOM = "7".repeat(32);
const NOT_SAVING = "저장이 차단됐거나 저장 공간이 가득 찼어요.";

test("with storage blocked, people can play and are told that nothing is saved", async ({ page }) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await open(page, COUNTED);
  await expect(page.getByText(NOT_SAVING)).toBeVisible();
  await guestWinsIn(page, 1);
  await expectScore(page, { guest: 1 });
  await open(page, "baseball/daily");
  await sayAll(page, "/6208", `/${DAILY[0]}`);
  await expect(verdicts(page)).toHaveText(["2S2B", "4S0B"]);
  for (const name of ["메뉴", "설정", "English", "Close"]) await button(page, name).click();
  await expect(result(page)).toContainText("Found in 2 tries!");
  await openStatistics(page);
  await expect(sheet(page)).toContainText("저장된 기록을 열지 못했어요.");
  await button(page, "내보내기").click();
  await expect(page.getByTestId("import-report")).toContainText("빠진 판이 있을 수 있어요.");
});

test("with Web Storage full, people can play, are told, and their results are still kept", async ({ page }) => {
  await open(page, COUNTED);
  await guestWinsIn(page, 1);
  await open(page, "baseball/daily");
  await say(page, "/6208");
  await page.evaluate(() => {
    for (const area of [localStorage, sessionStorage]) {
      for (let size = 1 << 22, index = 0; size >= 1; index++) {
        try {
          area.setItem(String(index), "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    }
  });
  await sayAll(page, "/1345", `/${DAILY[0]}`);
  await expect(result(page)).toContainText("1일 연속");
  await expect(page.getByText(NOT_SAVING)).toBeVisible();
  await openStatistics(page);
  await expectFigures(page, COUNTED_TITLE, { played: 1, won: 1, streak: 1, best: 1 });
  await expectFigures(page, "오늘의 문제", { played: 1, won: 1, streak: 1, best: 1 });
});

test("Web Storage that version 1 filled with results is emptied into the history, and a Daily is kept again", async ({ page }) => {
  test.slow();
  await leaveGame(page);
  const count = await page.evaluate(() => {
    for (let index = 0; ; index++) {
      const id = String(index).padStart(32, "0");
      try {
        localStorage.setItem(`hanpan.result.${id}`, JSON.stringify({ version: 1, id, game: "baseball", mode: "solo", finish: "win", tries: 5, at: 1.7e12 + index }));
      } catch {
        return index;
      }
    }
  });
  await open(page, "baseball/daily");
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage)), { timeout: 120_000 }).toEqual(["hanpan.history-kept"]);
  await say(page, "/6208");
  await reload(page);
  await expect(verdicts(page)).toHaveText(["2S2B"]);
  await openStatistics(page);
  await expectFigures(page, "혼자 연습", { played: count, won: count, streak: count, best: count });
});

test("data from a newer version is reported and kept, and new progress is saved beside it", async ({ page }) => {
  const newer = { "hanpan.settings": '{"version":3}', "hanpan.daily.20513": '{"version":3}', "hanpan.result.a": '{"version":2}', [`hanpan.room.${ROOM}.host`]: '{"version":5}' };
  await store(page, newer);
  await open(page, "");
  await button(page, "설정").click();
  await button(page, "고대비").click();
  await open(page, "baseball/daily");
  await say(page, "/6208");
  await reload(page);
  await expect(page.getByText("손상됐거나 더 최신 버전에서 저장한 데이터가 있어요.")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "contrast");
  await expect(verdicts(page)).toHaveText(["2S2B"]);
  await open(page, `baseball/host?room=${ROOM}`);
  await expect(page.locator(".lobby")).toContainText("지우지 않고 그대로 두었어요.");
  expect(await stored(page)).toMatchObject(newer);
});

test("the history is deleted only after a question", async ({ page }) => {
  await open(page, COUNTED);
  await guestWinsIn(page, 1);
  await openStatistics(page);
  await page.getByText("기록 지우기").dblclick();
  await openStatistics(page);
  await expectFigures(page, COUNTED_TITLE, { played: 1, won: 1, streak: 1, best: 1 });
  await page.getByText("기록 지우기").click();
  await page.getByTestId("confirm").click();
  await expect(sheet(page)).toContainText("기록을 지웠어요.");
  await openStatistics(page);
  await expect(sheet(page)).toContainText("아직 기록이 없어요.");
});
