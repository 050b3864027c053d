import type { Page } from "@playwright/test";
import { exportFile, openStatistics } from "../local/support/progress.ts";
import { button, open } from "../local/support/screen.ts";
import { expect, test } from "../support/fixtures.ts";
import { megabytes, ms, report, spread, timeToFirstMove } from "./measure.ts";
import { seatPlayer } from "./player.ts";

const RUNS = 5;

function backup(count: number): Buffer {
  const results = Array.from({ length: count }, (_, index) => ({
    ...{ version: 1, id: crypto.randomUUID().replaceAll("-", ""), game: "baseball", mode: "solo" },
    ...{ finish: "win", tries: 1 + (index % 7), at: 1.7e12 + index * 60_000 },
  }));
  return Buffer.from(JSON.stringify({ format: "hanpan", version: 2, results, daily_rounds: [] }));
}

async function timed(work: () => Promise<unknown>): Promise<string> {
  const start = performance.now();
  await work();
  return ms(performance.now() - start);
}

/** From the last move until its result is on screen and in the database. */
async function timeToEndRound(page: Page): Promise<number> {
  return (await seatPlayer(page)).evaluate(async (player) => {
    const start = performance.now();
    await player.say("/resign");
    await player.waitFor(".result");
    while (Object.keys(localStorage).some((key) => key.includes("result."))) await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  });
}

for (const count of [0, 100_000]) {
  test(`a history of ${count}`, async ({ page, context }) => {
    const name = `${count} results`;
    await openStatistics(page);
    const file = { name: "hanpan.json", mimeType: "application/json", buffer: backup(count) };
    const importing = async (): Promise<void> => {
      await page.locator("input[type=file]").setInputFiles(file);
      await expect(page.getByTestId("import-report")).toContainText(`기록 ${count}개를`, { timeout: 150_000 });
    };
    await report(`${name}: import`, await timed(importing));

    await open(page, "");
    await report(`${name}: opening Statistics`, await timed(async () => {
      await button(page, "통계").click();
      await button(page, "내보내기").waitFor();
    }));
    let bytes = 0;
    const exporting = await timed(async () => (bytes = (await exportFile(page)).text.length));
    await report(`${name}: export`, `${exporting}, ${megabytes(bytes)}`);

    // An open Statistics sheet would read the whole history again after each round.
    await page.keyboard.press("Escape");
    const [starts, ends]: [number[], number[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      const tab = await context.newPage();
      starts.push(await timeToFirstMove(tab, "#/baseball/solo"));
      ends.push(await timeToEndRound(tab));
      await tab.close();
    }
    await report(`${name}: start-up (cached)`, spread(starts), "the same");
    await report(`${name}: the end of a round`, spread(ends), "the same");
  });
}
