// What surrounds a round online: talk, names, and the clock's waits for a player who is reading.
import type { Locator, Page } from "@playwright/test";
import { expect, say, test } from "./support/fixtures.ts";
import {
  MUKJJIPPA, OWN_SECRETS, UP, banner, button, changeSettings, expectLink, expectScore, expectTurn, expectVerifiedWin, getReady, guess,
  log, meet, pickSecrets, result, runningClock, stoppedClock, talk,
} from "./support/play.ts";
import { passSeconds, pathsThatCarried, stopTime } from "./support/tap.ts";

test("talk and moves take the data channel, and the relay carries none of Host's", async ({ host, guest }) => {
  await meet(host, guest, OWN_SECRETS, "direct");
  // With time stopped, a stall of the machine cannot put the channel in doubt.
  await stopTime([host, guest]);
  await pickSecrets(host, guest);
  await say(guest, "안녕하세요");
  await expect(talk(host)).toHaveCount(1);
  await say(host, "<b>good luck</b>");
  await guess(guest, "367");
  await expectTurn([host, guest], "host");

  for (const page of [host, guest]) await expect(talk(page)).toHaveText(["Guest 안녕하세요", "Host <b>good luck</b>"]);
  expect(await pathsThatCarried(host, "good luck")).toEqual(["direct"]);
  expect(await pathsThatCarried(guest, "안녕하세요")).toEqual(["direct"]);
  expect(await pathsThatCarried(guest, "\x03367")).toEqual(["direct"]);
});

test("nicknames reach the other screen, and nobody can pass for the other seat", async ({ host, guest }) => {
  await changeSettings(host, { "Your nickname": "민지" });
  await changeSettings(guest, { "Your nickname": "Sam" });
  await meet(host, guest, MUKJJIPPA);
  for (const page of [host, guest]) await expect(page.getByLabel("Scoreboard").locator("bdi")).toHaveText(["Sam", "민지"]);
  await say(guest, "hello");
  await expect(talk(host)).toHaveText(["Sam hello"]);

  await button(guest, "Menu").click();
  await button(guest, "Settings").click();
  await guest.getByLabel("Your nickname").fill("Host");
  await guest.getByLabel("Your nickname").blur();
  await expect(host.getByLabel("Scoreboard").locator("bdi")).toHaveText(["Guest", "민지"]);
});

test("each player reads the same round in their own language", async ({ host, newPlayer }) => {
  const guest = await newPlayer({ locale: "ko-KR" });
  await meet(host, guest, "#/baseball/host");
  await say(guest, "/기권");
  await expect(result(guest)).toContainText("Host Won!! 다시 게임이 시작됐다.");
  await expect(result(host)).toContainText("Host Won!! On to the next round.");
});

test("Guest is shown the rules, and the clock starts when they have read them", async ({ host, guest }) => {
  await meet(host, guest, "#/baseball/host?digits=4&zero=on&tries=5&turn=90&foul=try");
  await expect(banner(guest)).toContainText(/4 digits of 0.9.*5 tries.*90 s.*a foul uses a try/);
  await passSeconds([host, guest], 5);
  await expect(host.getByTestId("turn")).toHaveText("Guest is getting ready");
  for (const page of [host, guest]) await expect(stoppedClock(page)).toHaveText("90 s");

  await getReady(guest);
  for (const page of [host, guest]) await expect(runningClock(page)).toBeVisible();
  await expect(banner(guest)).toBeHidden();
});

test("a result stays until its own player dismisses it, and the new clock waits", async ({ host, guest }) => {
  await meet(host, guest, "#/baseball/host?turn=600");
  await say(guest, "/resign");
  await expectVerifiedWin(host, guest);
  const secret = await guest.getByTestId("secret").innerText();

  await button(host, "Again").click();
  await expect(result(host)).toBeHidden();
  await expect(result(guest)).toContainText("The other player is ready.");
  await expect(guest.getByTestId("secret")).toHaveText(secret);
  await passSeconds([host, guest], 5);
  await expect(host.getByTestId("turn")).toHaveText("Guest is getting ready");
  await expect(stoppedClock(host)).toHaveText("600 s");

  await button(guest, "Again").click();
  await expect(result(guest)).toBeHidden();
  for (const page of [host, guest]) await expect(runningClock(page)).toBeVisible();
  await expectScore([host, guest], { host: 1 });
});

test("a match ends on both screens", async ({ host, guest }) => {
  await meet(host, guest, `${MUKJJIPPA}&to=1`);
  await say(guest, "/resign");
  for (const page of [host, guest]) await expect(page.getByTestId("match-result")).toContainText("Guest 0 : 1 Host");
});

test("on a short phone, talk is marked unread until it is opened, and a reaction takes one tap", async ({ host, newPlayer }) => {
  const guest = await newPlayer({ viewport: { width: 360, height: 560 } });
  await meet(host, guest, "#/baseball/host?preset=innings");
  await pickSecrets(host, guest);
  for (const line of ["one", "two", "three"]) await say(host, line);
  await guess(guest, "367");
  await expect(guest.getByTestId("unread")).toHaveText("3");
  await expect(talk(guest).last()).toBeInViewport({ ratio: 1 });
  await guest.getByTestId("talk").click();
  await expect(guest.getByRole("dialog").locator(".talk")).toHaveText(["Host one", "Host two", "Host three"]);
  await guest.goBack();
  await expect(guest.getByTestId("unread")).toBeHidden();

  await button(guest, "👏").click();
  await expect(talk(host).last()).toHaveText("Guest 👏");
});

test("both dismissing at once starts one round", async ({ host, guest }) => {
  await meet(host, guest, MUKJJIPPA);
  await say(guest, "/resign");
  await expectVerifiedWin(host, guest);
  await Promise.all([host, guest].map((page) => button(page, "Again").click()));
  for (const page of [host, guest]) await expect(runningClock(page)).toBeVisible();
  await say(host, "/resign");
  for (const page of [host, guest]) {
    await expect(page.getByTestId("log").locator(".over")).toHaveText(["Round 1: Host wins", "Round 2: Guest wins"]);
  }
});

test("a reload leaves talk and moves in the order in which they happened", async ({ host, guest }) => {
  await meet(host, guest);
  await pickSecrets(host, guest);
  await say(host, "first");
  await expect(talk(guest)).toHaveCount(1);
  await guess(guest, "367");
  await say(guest, "second");
  await expect(talk(host)).toHaveCount(2);
  await guess(host, "125");

  const lines = (page: Page): Locator => log(page).locator(".talk, .move");
  for (const page of [host, guest]) {
    await expect(lines(page)).toHaveText([/first/, /367/, /second/, /125/]);
    const before = await log(page).locator("p").allTextContents();
    await page.reload();
    await expectLink([page], UP);
    await expect(log(page).locator("p")).toHaveText(before);
  }
});
