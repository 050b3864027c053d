// Playing races and knockouts. Pages are always listed in the order of arrival, which gives them their names.
import type { Locator, Page } from "@playwright/test";
import { expect, say } from "../../support/fixtures.ts";
import { CODES, score } from "./play.ts";

export const RACE = "#/baseball/host?format=race&tries=12&turn=600";
export const KNOCKOUT = "#/mukjjippa/host?format=knockout&turn=600";
export const NAMES = ["Host", "Guest", "Guest 2", "Guest 3", "Guest 4"];

export const finalCard = (page: Page): Locator => page.getByTestId("match-result");
export const standings = (page: Page): Promise<string[]> => finalCard(page).getByTestId("standing").locator("bdi").allInnerTexts();

export async function expectCard(pages: Page[], text: string): Promise<void> {
  for (const page of pages) await expect(finalCard(page)).toContainText(text);
}

/** One racer plays until they have found the secret, and returns it. The others' verdicts are then known beforehand. */
export async function findSecret(scout: Page): Promise<string> {
  let candidates = CODES;
  await expect(scout.getByTestId("board")).toBeVisible();
  for (let row = 0; ; row++) {
    const next = candidates[0] ?? "none fits the verdicts";
    await say(scout, `/${next}`);
    const verdict = await scout.getByTestId("verdict").nth(row).innerText();
    if (verdict === "3S0B") return next;
    candidates = candidates.filter((secret) => score(secret, next) === verdict);
  }
}

/** Whoever arrived first is to win. */
export interface Bout {
  winner: Page;
  loser: Page;
}

/** Waits until this many bouts are being played, and returns them. */
export async function liveBouts(pages: Page[], count: number): Promise<Bout[]> {
  const find = async (): Promise<Bout[]> => {
    const shown = await Promise.all(pages.map((page) => page.locator(".table:not(.over) .scoreboard bdi").allInnerTexts()));
    return shown.flatMap((names, index) => {
      const rival = Math.max(...names.map((name) => NAMES.indexOf(name)));
      const [winner, loser] = [pages[index], pages[rival]];
      return winner && loser && rival > index && String(shown[rival]) === String(names) ? [{ winner, loser }] : [];
    });
  };
  let bouts: Bout[] = [];
  await expect.poll(async () => (bouts = await find()).length, { message: "live bouts", intervals: [200] }).toBe(count);
  return bouts;
}

/** Ends with the winner attacking and their scissors sealed, so that the loser's scissors decide the bout. */
export async function playToLastHand({ winner, loser }: Bout): Promise<void> {
  await say(winner, "paper");
  await say(loser, "rock");
  for (const page of [winner, loser]) await expect(page.getByTestId("turn")).toHaveAttribute("data-seat");
  await say(winner, "scissors");
  await expect(loser.getByText("Next hand is in")).toBeVisible();
}
