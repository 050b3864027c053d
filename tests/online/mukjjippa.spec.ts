import { doubleTap, expectThrows, hand, tapBeforeEachBeat, type Hand } from "../support/hands.ts";
import { expect, say, test } from "./support/fixtures.ts";
import { MUKJJIPPA, button, expectResult, expectScore, expectTurn, expectVerifiedWin, getReady, meet, result, runningClock, throwHand } from "./support/play.ts";
import { cut, delay, mend, passUntil, stopTime } from "./support/tap.ts";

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
  await expect(host.getByTestId("hand-host")).toHaveText("HostNext: Paper");
  await expect(guest.getByTestId("hand-host")).toHaveText("HostNext hand is in ✓");
  await throwHand(guest, "Rock");
  await expectTurn([host, guest], "host");

  await throwHand(guest, "Scissors");
  await expect(host.getByTestId("hand-guest")).toHaveText("GuestNext hand is in ✓");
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
  await meet(host, guest, "#/mukjjippa/host?turn=5");
  await stopTime([host, guest]);
  await getReady(guest);
  await expect(runningClock(host)).toBeVisible();
  await throwHand(guest, "Rock");
  await expect(host.getByTestId("hand-guest")).toContainText("Next hand is in");
  await passUntil([host, guest], result(guest), 5);

  await expectResult(guest, "Win", "Host had no hand at time.");
  await expectResult(host, "Lose", "Host had no hand at time.");
});

test("a double tap on the hand that ends a throw is not a second throw", async ({ host, guest }) => {
  await meet(host, guest, MUKJJIPPA);
  await throwHand(host, "Rock");
  await expect(guest.getByTestId("hand-host")).toContainText("Next hand is in");
  await doubleTap(guest, hand(guest, "guest", "paper"), 200);
  await expectThrows(host, 1);
  await say(guest, "100");
  await expect(host.getByTestId("log")).toContainText("100");
  await expect(host.getByTestId("hand-guest")).toContainText("Choosing");
});

const NAMES = { rock: "Rock", paper: "Paper", scissors: "Scissors" };

for (const roundTrip of [300, 1_200]) {
  test(`on the beat with ${roundTrip} ms of round trip, every tap made just before one's own beat counts`, async ({ host, guest }) => {
    await meet(host, guest, `${MUKJJIPPA}&pace=beat`);
    const guests: Hand[] = ["paper", "scissors", "paper", "rock", "scissors"];
    const hosts: Hand[] = ["rock", "paper", "scissors", "paper", "scissors"];
    for (const page of [host, guest]) await delay(page, roundTrip / 2);
    await tapBeforeEachBeat(guest, "guest", guests, 100);
    await tapBeforeEachBeat(host, "host", hosts, 100);
    await throwHand(guest, "Rock");
    await throwHand(host, "Scissors");

    await expectVerifiedWin(host, guest);
    const throws = guests.map((guests, index) => `Guest: ${NAMES[guests]} · Host: ${NAMES[hosts[index] ?? guests]}`);
    for (const page of [host, guest]) await expect(page.getByTestId("log").locator(".move")).toContainText(["Guest: Rock · Host: Scissors", ...throws]);
  });
}

test("a lost link holds the beat, which goes on when it is back", async ({ host, guest }) => {
  await meet(host, guest, `${MUKJJIPPA}&pace=beat`);
  await throwHand(guest, "Rock");
  await throwHand(host, "Scissors");
  await expectTurn([host, guest], "guest");
  await cut(guest);
  await expect(host.getByTestId("link-state")).toHaveAttribute("data-state", "lost");
  const held = Number(await host.getByTestId("turn").getAttribute("data-throws"));
  expect(held).toBeLessThan(4);
  await mend(guest);
  for (const page of [host, guest]) await expect.poll(async () => Number(await page.getByTestId("turn").getAttribute("data-throws"))).toBeGreaterThan(held);
});

test("while the friend is behind a sheet, their hand is pending and one's own is fixed", async ({ host, guest }) => {
  await meet(host, guest, `${MUKJJIPPA}&pace=beat`);
  await throwHand(guest, "Rock");
  await throwHand(host, "Scissors");
  await expectTurn([host, guest], "guest");
  await button(guest, "How to play").click();
  await expect(host.getByTestId("turn")).toHaveText("Waiting for Guest. This throw is fixed.");
  await expect(host.locator("[data-testid=shown-hand][data-seat=guest]")).not.toHaveAttribute("data-hand");
  await expect(host.locator("[data-testid=shown-hand][data-seat=host]")).toHaveAttribute("data-hand", "scissors");
  await expect(hand(host, "host", "paper")).toHaveAttribute("aria-disabled", "true");
  await button(guest, "Close").click();
  await expect(hand(host, "host", "paper")).toHaveAttribute("aria-disabled", "false");
});

test("the owner is asked before ending a match at 1:0, and the friend is told and keeps a half-typed line", async ({ host, guest }) => {
  await meet(host, guest, `${MUKJJIPPA}&to=2`);
  await say(guest, "/resign");
  await expect(result(host)).toBeVisible();
  await guest.getByTestId("chat-input").fill("one mo");
  await button(host, "Menu").click();
  await button(host, "Change the game").click();
  await button(host, "Number Baseball").click();
  await host.getByTestId("apply").click();
  await host.getByTestId("confirm").click();
  await expect(guest.getByTestId("board")).toHaveAttribute("data-game", "baseball");
  await expect(guest.getByTestId("log")).toContainText("Host ended the match.");
  await expect(guest.getByTestId("chat-input")).toHaveValue("one mo");
});
