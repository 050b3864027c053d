import { DAILY } from "./support/codes.ts";
import { COUNTED, COUNTED_TITLE, expectFigures, guestWinsIn, leaveGame, openStatistics, store, stored, type Entries } from "./support/progress.ts";
import { again, button, expectScore, open, reload, result, sayAll, verdicts } from "./support/screen.ts";
import { expect, say, test } from "./support/test.ts";

const NOT_SAVING = "저장이 차단됐거나 저장 공간이 가득 찼어요.";
const UNREADABLE = "손상됐거나 더 최신 버전에서 저장한 데이터가 있어요.";

test("with storage blocked, people can play and are told that nothing is saved", async ({ page }) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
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
  await button(page, "English").click();
  await expect(result(page)).toContainText("Found in 2 tries!");
});

test("with storage full, people can play, are told, and keep their earlier results", async ({ page }) => {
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
  await sayAll(page, "/1345", "/6281");
  await expect(verdicts(page)).toHaveText(["2S2B", "OUT", "3S0B"]);
  await expect(page.getByText(NOT_SAVING)).toBeVisible();
  await openStatistics(page);
  await expectFigures(page, COUNTED_TITLE, { played: 1, won: 1, streak: 1, best: 1 });
});

const SPOILERS: Record<string, (value: string) => string> = {
  damaged: (value) => value.slice(0, -4),
  "from a newer version": (value) => value.replace(/^1:/, "2:").replace('"version":1', '"version":2'),
};

for (const [kind, spoil] of Object.entries(SPOILERS)) {
  test(`data that is ${kind} is reported and kept, and new progress is saved beside it`, async ({ page }) => {
    const spoiled = (entries: Entries): Entries =>
      Object.fromEntries(Object.entries(entries).filter(([name]) => /settings|result\.|match\.|daily\./.test(name)).map(([name, value]) => [name, spoil(value)]));
    const playEverywhere = async (theme: string): Promise<void> => {
      await open(page, "");
      await button(page, "설정").click();
      await button(page, theme).click();
      await open(page, "baseball/daily");
      await say(page, `/${DAILY[0]}`);
      await expect(verdicts(page)).toHaveText(["4S0B"]);
      await open(page, COUNTED);
      await sayAll(page, "123", "456", "/456", "/789");
      await again(page);
      await expectScore(page, { guest: 1 });
    };
    await playEverywhere("어둡게");
    await leaveGame(page);
    const [local, session] = [spoiled(await stored(page)), spoiled(await stored(page, "sessionStorage"))];
    expect([Object.keys(local).length, Object.keys(session).length]).toEqual([4, 1]);
    await store(page, local, session);

    await playEverywhere("고대비");
    await reload(page);
    await expect(page.getByText(UNREADABLE)).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "contrast");
    await expectScore(page, { guest: 1 });
    await openStatistics(page);
    await expectFigures(page, COUNTED_TITLE, { played: 1, won: 1, streak: 1, best: 1 });
    expect(await stored(page)).toMatchObject(local);
    expect(await stored(page, "sessionStorage")).toMatchObject(session);
  });
}
