// A link that is lost: the paused clock, its budget, and claims.
import type { Page } from "@playwright/test";
import { expect, say, test } from "./support/fixtures.ts";
import {
  HOSTS_SECRET, OWN_SECRETS, UP, banner, button, expectLink, expectResult, expectScore, expectVerdicts, meet, playFirstInning,
  playToGuestsWin, result, runningClock, secondsLeft, stoppedClock, talk,
} from "./support/play.ts";
import { cut, mend, skipSeconds } from "./support/tap.ts";

const CLAIM = "Claim the round";

/** Skipped time looks like sleep, so a page must first know that it was the one who stayed. */
const expectCountdown = (page: Page): Promise<void> => expect(banner(page)).toContainText(/You can claim the round in \d+ s/);

/** It is Guest's turn when this page's network goes quiet. */
async function loseLink(host: Page, guest: Page, at: Page): Promise<void> {
  await meet(host, guest, OWN_SECRETS, "direct");
  await playFirstInning(host, guest);
  await cut(at);
  await expectLink([host, guest], "lost");
}

test("a silent loss pauses the clock and starts a countdown, and a player can keep waiting", async ({ host, guest }) => {
  await loseLink(host, guest, guest);
  await expectCountdown(host);
  for (const page of [host, guest]) {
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
  await expectCountdown(host);
  await skipSeconds(host, 60);
  await button(host, CLAIM).click();
  await expectResult(host, "Win", "Guest did not come back. Cut short, so not fully checked");

  await guest.goto(invite);
  await expectResult(guest, "Lose", "Guest did not come back.");
  await expectScore([host, guest], { host: 1 });
});

test("Guest's claim is final at once, Again leads to a lobby, and the owner who returns finds the loss", async ({ host, guest }) => {
  await loseLink(host, guest, host);
  await expectCountdown(guest);
  for (const page of [host, guest]) await skipSeconds(page, 60);
  await expect(button(host, CLAIM)).toBeHidden();
  await button(guest, CLAIM).click();
  await guest.reload();
  await expectResult(guest, "Win", "Host did not come back.");
  await expectScore([guest], { guest: 1 });

  await mend(host);
  await expectResult(host, "Lose", "Host did not come back.");
  await host.close();
  await button(guest, "Again").click();
  await expect(guest.getByTestId("member")).toHaveCount(2);
  await expect(guest.getByTestId("member").last()).toContainText(/Owner.*1 won/);
});

for (const seat of ["Host", "Guest"]) {
  test(`${seat}'s back arrow asks first, and then the other wins at once`, async ({ host, guest }) => {
    await meet(host, guest);
    await playFirstInning(host, guest);
    const [leaves, stays] = seat === "Host" ? [host, guest] : [guest, host];
    await button(leaves, "Leave").dblclick();
    await expect(leaves.getByRole("dialog")).toContainText("You lose this round if you leave now.");
    await expect(result(stays)).toBeHidden();
    await leaves.getByTestId("confirm").click();
    await expect(result(stays)).toContainText(`${seat} left the room.`, { timeout: 5_000 });
    await expectResult(stays, "Win", "");
    await expect(leaves.getByRole("link", { name: "Play a friend" })).toHaveCount(2);

    await button(stays, "Again").click();
    await expect(stays.getByTestId("invite-link")).toBeVisible();
  });
}

test("an owner whose browser lost its last writes catches up from Guest, and play resumes", async ({ host, guest }) => {
  await meet(host, guest);
  const [early, own] = [await host.evaluate(() => Object.entries<string>(localStorage)), host.url()];
  await playFirstInning(host, guest);
  await host.goto("./config.json");
  await host.evaluate((entries) => entries.forEach(([name, value]) => localStorage.setItem(name, value)), early);
  await host.goto(own);
  await expectVerdicts([host, guest], ["1S1B", "1S2B"]);
  await playToGuestsWin(host, guest);
});

test("with the link down, Again is queued and a reload keeps the talk", async ({ host, guest }) => {
  await meet(host, guest, "#/baseball/host");
  await say(host, "good game");
  await say(guest, "/11");
  await button(host, "Again").click();
  const own = host.url();
  await host.goto("about:blank");
  await expectLink([guest], "lost");
  await button(guest, "Again").click();
  await guest.reload();
  await expect(result(guest)).toContainText("You go on as soon as the link is back.");
  await expect(talk(guest)).toHaveText(["Host good game"]);
  await host.goto(own);
  await expect(runningClock(guest)).toBeVisible();
});

test("pauses add up to a stated budget, after which the absent player's clock runs", async ({ host, guest }) => {
  const invite = await meet(host, guest);
  await playFirstInning(host, guest);
  await button(host, "Menu").click();
  await expect(host.getByText("A lost link stops the clock for up to 120 s a player each round.")).toBeVisible();
  await button(host, "Close").click();
  const stayAway = async (seconds: number): Promise<void> => {
    await guest.goto("about:blank");
    await expectCountdown(host);
    await skipSeconds(host, seconds);
    await expect(button(host, CLAIM)).toBeVisible();
  };

  await stayAway(65);
  await expect(stoppedClock(host)).toBeVisible();
  // What a page hears in its first second after a sleep does not show that the other is there.
  await skipSeconds(host, 2);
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
