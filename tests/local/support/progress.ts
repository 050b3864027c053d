import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { expect } from "../../support/fixtures.ts";
import { again, button, open, result, sayAll, sheet } from "./screen.ts";

export type Entries = Record<string, string>;
type Area = "localStorage" | "sessionStorage";

export const stored = (page: Page, area: Area = "localStorage"): Promise<Entries> =>
  page.evaluate((area) => ({ ...window[area] }), area);

/** Goes to a page that shares the site's storage, and runs no code that could write to it. */
export async function leaveGame(page: Page): Promise<void> {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }), { times: 1 });
  await page.goto("blank");
}

export async function store(page: Page, local: Entries, session: Entries = {}): Promise<void> {
  await leaveGame(page);
  await page.evaluate(
    ({ local, session }) => {
      for (const [name, value] of Object.entries(local)) localStorage.setItem(name, value);
      for (const [name, value] of Object.entries(session)) sessionStorage.setItem(name, value);
    },
    { local, session },
  );
}

/** Hot-seat with own secrets needs no seed to be won, so it counts in the statistics. */
export const COUNTED = "baseball/hotseat?secrets=own&turn=off";
export const COUNTED_TITLE = "숫자 야구 · 한 화면에서 둘이";

/** Guest finds Host's secret on the given try. */
export async function guestWinsIn(page: Page, tries: number): Promise<void> {
  const misses = Array<string>(2 * (tries - 1)).fill("/789");
  await sayAll(page, "123", "456", ...misses, "/456", "/789");
  await expect(result(page)).toContainText("의 승리!");
  await again(page);
}

export async function openStatistics(page: Page): Promise<void> {
  await open(page, "");
  await button(page, "통계").click();
  await expect(button(sheet(page), "내보내기")).toBeVisible();
}

export const section = (page: Page, title: string): Locator => page.locator(".stats").filter({ hasText: title });

export async function expectFigures(
  page: Page,
  title: string,
  { played, won, streak, best }: Record<"played" | "won" | "streak" | "best", number>,
): Promise<void> {
  await expect(section(page, title).locator(".figures dd")).toHaveText([played, won, streak, best].map(String));
}

export async function exportFile(page: Page): Promise<{ name: string; text: string }> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "내보내기").click()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}

/** Returns the page's report on the file. */
export async function importFile(page: Page, contents: string | Buffer): Promise<Locator> {
  const report = page.getByTestId("import-report");
  if (await report.textContent()) {
    // A fresh sheet has none, so an earlier report cannot pass for this one.
    await button(page, "닫기").click();
    await button(page, "통계").click();
  }
  await page.locator("input[type=file]").setInputFiles({ name: "hanpan.json", mimeType: "application/json", buffer: Buffer.from(contents) });
  await expect(report).not.toBeEmpty();
  return report;
}
