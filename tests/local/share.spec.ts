import type { Page } from "@playwright/test";
import { DAILY } from "./support/codes.ts";
import { button, open, result, sayAll } from "./support/screen.ts";
import { expect, test } from "./support/test.ts";

async function spoilerFree(page: Page): Promise<string> {
  const link = await page.getByTestId("challenge").getAttribute("data-url");
  return `한판 · 숫자 야구 · 오늘의 문제 #60 · 2026-03-01\n3/9\n⚫⚫⚫⚫\n🟡🟡🟢🟢\n🟡🟡🟡🟡\n${link ?? ""}`;
}

/** Gives the page a share sheet that ends with the named error, or well. Returns what it is handed. */
async function shareSheet(page: Page, error?: string): Promise<string[]> {
  const shared: string[] = [];
  await page.exposeFunction("noteShared", (text: string) => shared.push(text));
  await page.addInitScript((error) => {
    navigator.share = async (data) => {
      await (Reflect.get(window, "noteShared") as (text?: string) => Promise<void>)(data?.text);
      if (error) throw new DOMException("", error);
    };
  }, error);
  return shared;
}

async function winAndShare(page: Page): Promise<void> {
  await open(page, "baseball/daily");
  await sayAll(page, "/1345", "/11", "/6208", `/${DAILY[0]}`);
  await button(page, "공유").click();
}

const clipboard = (page: Page): Promise<string> => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the share sheet gets Daily's lamps and no digit of the round", async ({ page }) => {
  const shared = await shareSheet(page);
  await winAndShare(page);
  await expect.poll(() => shared).toEqual([await spoilerFree(page)]);
});

test("a share sheet that is refused falls back to the clipboard", async ({ page }) => {
  await shareSheet(page, "NotAllowedError");
  await winAndShare(page);
  await expect(button(page, "복사했어요")).toBeVisible();
  expect(await clipboard(page)).toBe(await spoilerFree(page));
});

test("a share sheet that the player closes copies nothing", async ({ page }) => {
  const shared = await shareSheet(page, "AbortError");
  await open(page, "");
  await page.evaluate(() => navigator.clipboard.writeText("mine"));
  await winAndShare(page);
  await button(page, "공유").click();
  await expect.poll(() => shared.length).toBe(2);
  expect(await clipboard(page)).toBe("mine");
});

test("with no share sheet and no clipboard, the text is there to select", async ({ page, baseURL }) => {
  await page.addInitScript(() => {
    for (const name of ["share", "clipboard"]) Reflect.deleteProperty(Navigator.prototype, name);
  });
  await open(page, "baseball/hotseat?seed=1");
  await sayAll(page, "/179");
  await button(page, "공유").click();
  const text = page.getByLabel("길게 눌러 복사해 주세요");
  await expect(text).toHaveValue(`한판 · 숫자 야구 · 게스트 1 : 0 호스트\n1/3\n🟡🟡🟡\n${baseURL}`);
  await text.focus();
  expect(await text.evaluate((area: HTMLTextAreaElement) => area.value.length - area.selectionEnd + area.selectionStart)).toBe(0);
  await text.click();
  await expect(result(page)).toBeVisible();
});
