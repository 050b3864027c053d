import type { Page } from "@playwright/test";
import { open } from "../local/support/screen.ts";
import { expect, say, test } from "../support/fixtures.ts";
import { ms, percentile, report } from "./measure.ts";
import { seatPlayer } from "./player.ts";

const MEMBERS = 30;
/** Four of 0-9, so that these are almost never the secret. */
const GUESSES = ["/0123", "/4567", "/8901", "/2345"];
/** Each racer then guesses every six seconds. */
const GAP = 200;

/** Notes when each racer's count of tries first appears on this page, by the machine's clock. */
function watchStandings(): Record<string, number> {
  const shown: Record<string, number> = {};
  new MutationObserver(() => {
    for (const row of document.querySelectorAll("[data-testid=standing]")) {
      shown[`${row.querySelector("bdi")?.textContent} ${row.querySelector(".run")?.textContent}`] ??= Date.now();
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
  return shown;
}

function watchTasks(): number[] {
  const tasks: number[] = [];
  new PerformanceObserver((entries) => tasks.push(...entries.getEntries().map((entry) => entry.duration))).observe({ type: "longtask" });
  return tasks;
}

// Thirty pages drawing in software are more than a small machine has cores for, so the second run draws only two.
for (const drawn of [MEMBERS, 2]) {
  test(`a race of ${MEMBERS}, with ${drawn} pages drawn`, async ({ page: owner, anotherBrowser }) => {
    await open(owner, "baseball/host?format=race&preset=bulls&turn=600&lang=en");
    const invite = await owner.getByTestId("invite-link").inputValue();
    const pages: Page[] = [owner];
    while (pages.length < MEMBERS) {
      const page = await anotherBrowser({ serviceWorkers: "block" });
      await page.goto(`${invite}&lang=en`);
      await page.getByTestId("member").first().waitFor();
      if (pages.length >= drawn) await page.evaluate(() => (document.documentElement.style.display = "none"));
      pages.push(page);
    }
    await say(owner, "/start");
    for (const page of pages) await expect(page.getByTestId("standing")).toHaveCount(MEMBERS);
    await owner.waitForTimeout(6_000);
    const screens = await Promise.all(pages.map((page) => page.evaluateHandle(watchStandings)));
    const [players, tasks] = [await Promise.all(pages.map(seatPlayer)), await owner.evaluateHandle(watchTasks)];

    const sent = new Map<string, number>();
    for (const [count, guess] of GUESSES.entries()) {
      for (const [index, player] of players.entries()) {
        const name = ["Host", "Guest"][index] ?? `Guest ${index}`;
        sent.set(`${name} ${count + 1} so far`, await player.evaluate((player, guess) => [Date.now(), player.say(guess)][0] as number, guess));
        await owner.waitForTimeout(GAP);
      }
    }
    await owner.waitForTimeout(2_000);
    const shown = await Promise.all(screens.map((screen) => screen.jsonValue()));
    const delays = [...sent].map(([guess, at]) => Math.max(...shown.map((screen) => screen[guess] ?? Infinity)) - at);
    const long = await tasks.jsonValue();
    const setting = `${MEMBERS} racers, ${drawn} drawn, ${delays.length} guesses`;
    await report(`A guess, to the last screen (${setting})`, `median ${ms(percentile(delays, 50))}, p95 ${ms(percentile(delays, 95))}`, "150 ms");
    await report(`The owner's tasks over 50 ms (${setting})`, long.length > 0 ? `${long.length}, the longest ${ms(Math.max(...long))}` : "none", "none");
  });
}
