import { clues, codes, fits } from "./support/codes.ts";
import { again, button, hint, open, result, sayAll, secret, sheet, timer, verdicts } from "./support/screen.ts";
import { expect, say, test } from "./support/test.ts";

const SOLO = "baseball/solo?seed=1";

test("Solo has no clock, no limit on tries, and free fouls", async ({ page }) => {
  await open(page, SOLO);
  await expect(timer(page)).toBeHidden();
  await sayAll(page, "/112", ...Array<string>(13).fill("/234"), "/179");
  await expect(verdicts(page)).toHaveCount(15);
  await expect(verdicts(page).last()).toBeInViewport();
  await expect(result(page)).toContainText("14번 만에 맞혔어요!");
});

test("giving up in Solo shows the secret", async ({ page }) => {
  await open(page, `${SOLO}&preset=bulls`);
  await say(page, "/resign");
  await expect(secret(page)).toHaveText("1792");
  await button(page, "복기").click();
  await expect(sheet(page)).toContainText("이번 판에는 던진 숫자가 없어요.");
});

test("a hint names the only secret left, and marks that round alone", async ({ page }) => {
  await open(page, SOLO);
  await sayAll(page, "/197", "/178");
  await button(page, "힌트").click();
  await expect(hint(page)).toContainText("힌트: 179를 던져 보세요.");
  await say(page, "/179");
  await expect(result(page)).toContainText("힌트 사용");
  await again(page);
  await expect(page.getByText("힌트 사용")).toBeHidden();
});

test("hints are offered against the computer, but not in hot-seat or Daily", async ({ page }) => {
  await open(page, "baseball/computer");
  await button(page, "힌트").click();
  await expect(hint(page)).toHaveText(/^힌트: [1-9]{3}/);
  for (const mode of ["hotseat", "daily"]) {
    await open(page, `baseball/${mode}`);
    await expect(button(page, "숫자 메모")).toBeVisible();
    await expect(button(page, "힌트")).toBeHidden();
  }
});

test("the review counts the secrets left and names a contradicted clue", async ({ page }) => {
  await open(page, SOLO);
  await sayAll(page, "/234", "/256", "/178", "/179");
  const played = await clues(page);
  const left = (count: number): number => codes(3, false).filter((code) => fits(code, played.slice(0, count))).length;
  await button(page, "복기").click();
  const notes = page.locator(".review > li");
  await expect(notes).toContainText(played.map((_, row) => `가능한 정답 ${left(row)}개 → ${left(row + 1)}개`));
  await expect(notes.filter({ hasText: "앞선 단서" })).toHaveText([/^256.*앞선 단서\(234 → OUT\)/]);
});

test("in Classic the review gives exact chances, and praises a guess that hides clues", async ({ page }) => {
  await open(page, "baseball/hotseat?seed=1");
  // After two 0S1B on different digits, only repeating one of those guesses is optimal.
  await sayAll(page, "/213", "/745", "/213", "/179");
  await button(page, "복기").click();
  const opening = await page.locator(".review .odds").first().innerText();
  const [win = 0, draw = 0, loss = 0] = [...opening.matchAll(/(\d+)\/504/g)].map((match) => Number(match[1]));
  expect({ all: win + draw + loss, value: win - loss }).toEqual({ all: 504, value: -63 });
  const repeated = page.locator(".review > li").nth(2);
  await expect(repeated).toContainText("가능한 정답 72개 → 72개");
  await expect(repeated).toContainText("최선의 수였어요.");
  await expect(repeated).toContainText("상대에게 단서를 덜 주기 때문에 가장 유리해요.");
});

test("the review calls its advice unproven where it is", async ({ page }) => {
  await open(page, "baseball/hotseat?preset=bulls&secrets=shared&seed=1");
  await sayAll(page, "/1729", "/1792");
  await button(page, "복기").click();
  await expect(page.locator(".review > li")).toContainText(["5040개 → 6개", "6개 → 1개"]);
  await expect(sheet(page)).toContainText("증명된 것은 아니에요.");
  await expect(page.locator(".odds")).toHaveCount(0);
});
