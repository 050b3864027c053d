// A link that is lost: the paused clock, its budget, and claims.
import type { Page } from "@playwright/test";
import { expect, say, test } from "./support/fixtures.ts";
import {
  HOSTS_SECRET, OWN_SECRETS, UP, banner, button, expectLink, expectResult, expectScore, expectVerdicts, meet, playFirstInning,
  playToGuestsWin, runningClock, secondsLeft, stoppedClock,
} from "./support/play.ts";
import { cut, mend, skipSeconds } from "./support/tap.ts";

const CLAIM = "Claim the round";

/** It is Guest's turn when this page's network goes quiet. */
async function loseLink(host: Page, guest: Page, at: Page): Promise<void> {
  await meet(host, guest, OWN_SECRETS, "direct");
  await playFirstInning(host, guest);
  await cut(at);
  await expectLink([host, guest], "lost");
}

test("a silent loss pauses the clock and starts a countdown, and a player can keep waiting", async ({ host, guest }) => {
  await loseLink(host, guest, guest);
  for (const page of [host, guest]) {
    await expect(banner(page)).toContainText(/You can claim the round in \d+ s/);
    await expect(stoppedClock(page)).toBeVisible();
    await expect(button(page, CLAIM)).toBeHidden();
  }
  await say(guest, `/${HOSTS_SECRET}`);
  await expect(guest.getByText("Not connected, so this cannot be sent yet.")).toBeVisible();

  const paused = await secondsLeft(host);
  await skipSeconds(host, 60);
  await expect(banner(host)).toContainText("Keep waiting, or claim the round.");
  await expect(stoppedClock(host)).toHaveText(`${paused} s`);

  await mend(guest);
  await expectLink([host, guest], UP);
  await expect(banner(host)).toBeHidden();
  await expect(runningClock(guest)).toBeVisible();
  await playToGuestsWin(host, guest);
});

test("a Guest with no link is not offered a resignation that does nothing", async ({ host, guest }) => {
  await meet(host, guest);
  await host.goto("./");
  await expectLink([guest], "lost");
  await button(guest, "Menu").click();
  await expect(button(guest, "Settings")).toBeVisible();
  const resign = guest.getByRole("button", { name: "Give up the round", disabled: false });
  if (await resign.isVisible()) {
    await resign.click();
    await expect(guest.getByText("Not connected, so this cannot be sent yet.")).toBeVisible();
  }
});

test("Host's claim wins at once, and Guest learns of it on return", async ({ host, guest }) => {
  const invite = await meet(host, guest);
  await playFirstInning(host, guest);
  await guest.goto("about:blank");
  await expectLink([host], "lost");
  await skipSeconds(host, 60);
  await button(host, CLAIM).click();
  await expectResult(host, "Win", "Guest did not come back. Cut short, so not fully checked");

  await guest.goto(invite);
  await expectResult(guest, "Lose", "Guest did not come back.");
  await expectScore([host, guest], { host: 1 });
});

test("Guest's claim is provisional until they meet again", async ({ host, guest }) => {
  await loseLink(host, guest, host);
  for (const page of [host, guest]) await skipSeconds(page, 60);
  await button(guest, CLAIM).click();
  await expect(banner(guest)).toContainText("Your win is provisional until you meet again.");

  await mend(host);
  await expectResult(host, "Lose", "Host did not come back.");
  await expectResult(guest, "Win", "Host did not come back.");
  await expectScore([host, guest], { guest: 1 });
});

test("Guest's claim outlives a reload, and counts when Host reopens the room", async ({ host, guest }) => {
  await meet(host, guest);
  await playFirstInning(host, guest);
  const own = host.url();
  await host.goto("./");
  await expectLink([guest], "lost");
  for (const page of [host, guest]) await skipSeconds(page, 60);
  await button(guest, CLAIM).click();
  await guest.reload();
  await expect(banner(guest)).toContainText("Your win is provisional");

  await host.goto(own);
  await expectResult(host, "Lose", "Host did not come back.");
  await expectScore([host, guest], { guest: 1 });
});

test("crossed claims void the round", async ({ host, guest }) => {
  await loseLink(host, guest, guest);
  for (const page of [host, guest]) {
    await skipSeconds(page, 60);
    await button(page, CLAIM).click();
  }
  await expectScore([host], { host: 1 });

  await mend(guest);
  for (const page of [host, guest]) await expectResult(page, "Void", "Both of you claimed this round, so nobody scores.");
  await expectScore([host, guest], {});
});

test("pauses add up to a stated budget, after which the absent player's clock runs", async ({ host, guest }) => {
  const invite = await meet(host, guest);
  await playFirstInning(host, guest);
  await button(host, "Menu").click();
  await expect(host.getByText("A lost link stops the clock for up to 120 s a player each round.")).toBeVisible();
  await button(host, "Close").click();
  const stayAway = async (seconds: number): Promise<void> => {
    await guest.goto("about:blank");
    await expect(stoppedClock(host)).toBeVisible();
    await skipSeconds(host, seconds);
    await expect(button(host, CLAIM)).toBeVisible();
  };

  await stayAway(65);
  await expect(stoppedClock(host)).toBeVisible();
  await guest.goto(invite);
  await expect(runningClock(host)).toBeVisible();
  await stayAway(65);
  await expect(runningClock(host)).toBeVisible();
  await skipSeconds(host, 600);
  await expectVerdicts([host], ["1S1B", "1S2B", "OUT"]);
});

test("the countdown runs out on the real clock, and the claim stands @slow", async ({ host, guest }) => {
  test.slow();
  await loseLink(host, guest, host);
  await button(guest, CLAIM).click({ timeout: 120_000 });
  await mend(host);
  await expectResult(host, "Lose", "Host did not come back.");
  await expectScore([host, guest], { guest: 1 });
});
