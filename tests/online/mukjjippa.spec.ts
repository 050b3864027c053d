import { expect, say, test } from "./support/fixtures.ts";
import { MUKJJIPPA, expectResult, expectScore, expectTurn, expectVerifiedWin, makeRoom, getReady, meet, result, runningClock, throwHand } from "./support/play.ts";
import { cut, skipSeconds, stopTime } from "./support/tap.ts";

test("a tie, a change of attacker and a win are played over the data channel with the server cut off", async ({ host, guest }) => {
  await meet(host, guest, MUKJJIPPA, "direct");
  for (const page of [host, guest]) await cut(page, ["relay"]);
  await throwHand(host, "Rock");
  await throwHand(guest, "Rock");
  for (const page of [host, guest]) await expect(page.getByTestId("log")).toContainText("Guest: Rock · Host: Rock → A tie");

  // 1 is scissors in the opening, and rock once someone attacks.
  await say(guest, "1");
  await say(host, "2");
  await expectTurn([host, guest], "host");
  await say(guest, "1");
  await say(host, "2");
  await expectTurn([host, guest], "guest");
  await throwHand(guest, "Paper");
  await say(host, "빠");

  await expectVerifiedWin(guest, host);
  await expectScore([host, guest], { guest: 1 });
});

test("each player sees only that the other has chosen", async ({ host, guest }) => {
  await meet(host, guest, MUKJJIPPA);
  await throwHand(host, "Paper");
  await expect(host.getByTestId("hand-host")).toHaveText("HostPaper ✓");
  await expect(guest.getByTestId("hand-host")).toHaveText("HostChosen ✓");
  await throwHand(guest, "Rock");
  await expectTurn([host, guest], "host");

  await throwHand(guest, "Scissors");
  await expect(host.getByTestId("hand-guest")).toHaveText("GuestChosen ✓");
  await expect(host.getByTestId("log")).not.toContainText("Scissors");
});

test("invalid input gives the attack away, and 0 resigns", async ({ host, guest }) => {
  await meet(host, guest, MUKJJIPPA);
  await throwHand(guest, "Paper");
  await throwHand(host, "Rock");
  await expectTurn([host, guest], "guest");
  await say(guest, "7");
  await expectTurn([host, guest], "host");
  await expect(host.getByTestId("log")).toContainText("Guest: Invalid input. Please try again → Host attacks");

  await say(host, "0");
  await expectVerifiedWin(guest, host);
  await expect(result(guest)).toContainText("Host gave up.");
});

test("a player with no hand at time loses on both screens", async ({ host, guest }) => {
  const invite = await makeRoom(host, "#/mukjjippa/host?turn=5");
  await stopTime(host);
  await guest.goto(invite);
  await getReady(guest);
  await expect(runningClock(host)).toBeVisible();
  await throwHand(guest, "Rock");
  await expect(host.getByTestId("hand-guest")).toContainText("Chosen");
  await skipSeconds(host, 6);

  await expectResult(guest, "Win", "Host had no hand at time.");
  await expectResult(host, "Lose", "Host had no hand at time.");
});
