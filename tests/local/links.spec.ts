import { button, expectTriesLeft, expectTurn, input, log, open, reload, secret, timer, verdicts } from "./support/screen.ts";
import { expect, say, test } from "./support/test.ts";

test("a bad link says what is wrong with it, and leads home", async ({ page }) => {
  const links = {
    "chess/hotseat": "‘chess/hotseat’ 페이지는 없어요.",
    "mukjjippa/solo": "‘mukjjippa/solo’ 페이지는 없어요.",
    "baseball/hotseat?colour=red": "‘colour’ 옵션은 없어요.",
    "baseball/hotseat?digits=5": "‘digits’ 옵션에 ‘5’ 값은 쓸 수 없어요. 쓸 수 있는 값: 3, 4",
    "baseball/hotseat?tries=13": "‘tries’ 옵션에 ‘13’",
    "baseball/hotseat?turn=0": "‘turn’ 옵션에 ‘0’",
    "baseball/hotseat?seed=1.5": "‘seed’ 옵션에 ‘1.5’",
    "baseball/hotseat?lang=fr": "‘lang’ 옵션에 ‘fr’",
    "mukjjippa/computer?level=normal": "‘level’ 옵션에 ‘normal’",
    "baseball/daily?seed=1": "‘seed’ 옵션은 이 게임 방식에서 쓸 수 없어요.",
    "baseball/host?seed=1": "‘seed’ 옵션은 이 게임 방식에서 쓸 수 없어요.",
    "mukjjippa/hotseat?digits=4": "‘digits’ 옵션은 이 게임 방식에서 쓸 수 없어요.",
    "join/12ab": "방 코드가 잘못됐거나 잘렸어요.",
    "baseball/hotseat?foul=no&lang=en": "The option “foul” cannot be “no”. It takes: out, try, retry",
  };
  for (const [route, message] of Object.entries(links)) {
    await page.goto(`#/${route}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await page.getByRole("main").getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Number Baseball", "Muk-jji-ppa"]);
});

test("a bad option in Korean is named as it was typed", async ({ page }) => {
  await open(page, "baseball/computer?level=최강");
  await expect(page.getByRole("alert")).toContainText("‘최강’");
});

test("a pasted invite that does not work is left to be corrected", async ({ page }) => {
  await open(page, "join");
  await page.getByTestId("code-input").fill("12ab");
  await button(page, "연결").click();
  await expect(page.getByRole("alert")).toContainText("방 코드가 잘못됐거나 잘렸어요.");
  await expect(page.getByTestId("code-input")).toHaveValue("12ab");
});

test("a messenger's tracking options are ignored, and another seed deals another secret", async ({ page }) => {
  await open(page, "baseball/solo?seed=2&utm_source=kakao&fbclid=x");
  await say(page, "/기권");
  await expect(secret(page)).toHaveText("973");
});

test("every local mode is one tap from home, and Back returns there", async ({ page }) => {
  const modes = [
    ["숫자 야구", "컴퓨터와", "컴퓨터 · 보통"],
    ["숫자 야구", "한 화면에서 둘이", "한 화면에서 둘이"],
    ["숫자 야구", "혼자 연습", "혼자 연습"],
    ["숫자 야구", "오늘의 문제", "오늘의 문제 2026-03-01"],
    ["묵찌빠", "컴퓨터와", "컴퓨터 · 최강"],
    ["묵찌빠", "한 화면에서 둘이", "한 화면에서 둘이"],
  ] as const;
  await open(page, "");
  for (const [game, mode, subtitle] of modes) {
    await page.locator(".card", { hasText: game }).getByRole("link", { name: mode }).click();
    await expect(page.locator(".title > *")).toHaveText([game, subtitle]);
    await expect(input(page)).toBeVisible();
    await page.goBack();
  }
});

test("a preset is one tap, and custom rules sit behind it", async ({ page }) => {
  const hotSeat = page.getByRole("link", { name: "한 화면에서 둘이" }).first();
  await open(page, "");
  await button(page, "9이닝").click();
  await expect(hotSeat).toHaveAttribute("href", "#/baseball/hotseat?preset=innings");
  await button(page, "직접 설정").click();
  const picks = { "자릿수": "4", "쓰는 숫자": "0–9", "기회": "5", "제한 시간": "10초", "비밀 숫자": "같은 숫자 맞히기", "파울": "기회 1번 차감" };
  for (const [name, label] of Object.entries(picks)) {
    await page.getByRole("combobox", { name: new RegExp(`^${name}`) }).selectOption({ label });
  }
  await hotSeat.click();
  await expect(page).toHaveURL(/\?digits=4&zero=on&tries=5&turn=10&secrets=shared&foul=try&first=alternate$/);
  await expect(timer(page)).toHaveText("10초");
  await say(page, "/012");
  await expectTriesLeft(page, 4, 5);
});

test("the clock can be turned off for new games", async ({ page }) => {
  await open(page, "");
  await button(page, "설정").click();
  await button(page.getByRole("group", { name: "새 게임의 제한 시간" }), "끄기").click();
  await button(page, "닫기").click();
  await page.getByRole("link", { name: "한 화면에서 둘이" }).first().click();
  await expectTurn(page, "guest");
  await page.clock.fastForward("20:00");
  await expect(timer(page)).toBeHidden();
  await expectTriesLeft(page, 3, 3);
});

test.describe("language", () => {
  test("switches mid-game, keeping the round, the clock and the draft", async ({ page }) => {
    await open(page, "baseball/hotseat?seed=1&lang=ko");
    await say(page, "/197");
    await page.clock.runFor(10_000);
    await input(page).fill("/17");
    await button(page, "English").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page.getByTestId("turn")).toHaveText("Host’s turn");
    await expect(log(page)).toHaveText("Guest: 197 → 1S2B");
    await expect(timer(page)).toHaveText("20 s");
    await expect(input(page)).toHaveValue("/17");
    await reload(page);
    await expect(page).toHaveTitle("Number Baseball · Hanpan");
    await expect(verdicts(page)).toHaveText(["1S2B"]);
  });

  test.describe("in a browser that is not Korean", () => {
    test.use({ locale: "de-DE" });

    test("is English unless the link asks otherwise", async ({ page }) => {
      await open(page, "baseball/hotseat");
      await expect(page.getByTestId("turn")).toHaveText("Guest’s turn");
      await open(page, "baseball/hotseat?lang=ko");
      await expect(page.getByTestId("turn")).toHaveText("게스트 차례");
    });
  });
});
