// Phones freeze tabs, and browsers throttle hidden ones.
import { expect, test } from "./support/fixtures.ts";
import {
  OWN_SECRETS, UP, banner, expectLink, expectTurn, expectVerdicts, getReady, guess, heading, makeRoom, meet, playFirstInning, playRound,
  playToGuestsWin, runningClock, secondsLeft, stoppedClock,
} from "./support/play.ts";
import { cut, freeze, mend, removeWebRtc, statesShown, stopTime, throttle } from "./support/tap.ts";

test("Host is frozen for minutes while sending the link: Guest waits, and the game starts on return", async ({ host, guest }) => {
  const invite = await makeRoom(host);
  const thaw = await freeze(host);
  await guest.goto(invite);
  await expect(heading(guest, "Waiting for Host")).toBeVisible();
  await expect(guest.getByText("If they are in another app, the game starts when they return.")).toBeVisible();

  await thaw(900);
  await expectLink([host, guest], UP);
  await playRound(host, guest);
});

test("Host frozen in mid-game costs Guest no time, however long it lasts", async ({ host, guest }) => {
  await meet(host, guest, OWN_SECRETS, "direct");
  await playFirstInning(host, guest);
  const thaw = await freeze(host);
  await expect(banner(guest)).toContainText("Lost the link to Host.");
  await expect(stoppedClock(guest)).toBeVisible();

  await thaw(900);
  await expectLink([host, guest], UP);
  await expect(runningClock(guest)).toBeVisible();
  expect(await secondsLeft(guest)).toBeGreaterThan(500);
  await playToGuestsWin(host, guest);
});

test("a frozen Guest wakes to the same turn", async ({ host, guest }) => {
  await meet(host, guest, OWN_SECRETS, "direct");
  await playFirstInning(host, guest);
  const thaw = await freeze(guest);
  await expect(banner(host)).toContainText("Lost the link to Guest.");
  await thaw(50);
  await expectLink([host, guest], UP);
  await playToGuestsWin(host, guest);
});

for (const seat of ["Host", "Guest"]) {
  test(`${seat}'s hidden tab, with its timers throttled, is not dropped`, async ({ host, guest }) => {
    const [hidden, watching] = seat === "Host" ? [host, guest] : [guest, host];
    await meet(host, guest, OWN_SECRETS, "direct");
    await playFirstInning(host, guest);
    await throttle(hidden);
    // The turn clock measures a silence longer than it takes to notice a loss.
    const before = await secondsLeft(watching);
    await expect.poll(() => secondsLeft(watching)).toBeLessThan(before - 10);

    await guess(guest, "127");
    await expectVerdicts([host, guest], ["1S1B", "1S2B", "OUT"]);
    for (const page of [host, guest]) expect(await statesShown(page)).not.toContain("lost");
  });
}

test("a hidden tab's title calls its player when it is their turn", async ({ host, guest }) => {
  await meet(host, guest);
  await playFirstInning(host, guest);
  await throttle(host);
  await expect(host).toHaveTitle("Number Baseball · Hanpan");
  await guess(guest, "127");
  await expect(host).toHaveTitle("● Your turn · Number Baseball");
});

test("a throttled Host refuses a move that comes after the deadline it slept through", async ({ host, guest }) => {
  await removeWebRtc(host);
  const invite = await makeRoom(host, "#/baseball/host?turn=5");
  await stopTime(host);
  await guest.goto(invite);
  await getReady(guest);
  await expect(runningClock(host)).toBeVisible();
  await throttle(host);
  // The guess is the first thing that Host's page hears of after its deadline.
  await cut(guest);
  await guess(guest, "123");
  await host.evaluate(() => void (tap.beforeRelayed = () => void (tap.skipped = 6_000)));
  await mend(guest);
  await expectTurn([host, guest], "host");
  for (const page of [host, guest]) await expect(page.getByTestId("log").locator(".move")).toHaveText(["Guest: Time ran out → OUT"]);
  await expect(guest.getByText("That turn has already passed.")).toBeVisible();
});
