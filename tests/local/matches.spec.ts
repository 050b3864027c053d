import { SEED_1 } from "./support/codes.ts";
import { again, button, expectScore, open, reload, result, sayAll } from "./support/screen.ts";
import { expect, say, test } from "./support/test.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("best of three ends with a card to share, and a rematch starts from nothing", async ({ page, baseURL }) => {
  const card = page.getByTestId("match-result");
  await open(page, "baseball/hotseat?seed=1&to=2");
  for (const lines of [[`/${SEED_1[0]}`], ["/11"]]) {
    await sayAll(page, ...lines);
    await expect(result(page)).toBeVisible();
    await expect(card).toBeHidden();
    await again(page);
  }
  await say(page, `/${SEED_1[2]}`);
  await reload(page);
  await page.locator(".row.empty").first().click();
  await expect(card).toHaveText("게스트의 우승!게스트 2 : 1 호스트");
  await button(page, "공유").click();
  await expect(button(page, "복사했어요")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`한판 · 숫자 야구 · 3판 2선승\n🏆 게스트의 우승!\n게스트 2 : 1 호스트\n${baseURL}`);
  await again(page);
  await expectScore(page, {});
});

test("the headline names the winner, and only Classic between two people has the announcer", async ({ page }) => {
  const endings = [
    ["baseball/hotseat", ["/11"], "호스트의 승리!", ["Host Won!! 다시 게임이 시작됐다."]],
    ["baseball/computer", ["/11"], "컴퓨터의 승리!", []],
    ["baseball/computer?seed=1", ["179"], "나의 승리!", []],
    ["baseball/hotseat?preset=innings", ["123", "456", "/456", "/789"], "게스트의 승리!", []],
  ] as const;
  for (const [route, lines, headline, call] of endings) {
    await open(page, route);
    await sayAll(page, ...lines);
    await expect(result(page).getByRole("heading")).toHaveText(headline);
    await expect(result(page).getByText("Won!!")).toHaveText([...call]);
  }
});
