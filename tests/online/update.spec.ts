import { expect, test } from "./support/fixtures.ts";
import { UP, button, expectLink, heading, makeRoom, playFirstInning, playToGuestsWin } from "./support/play.ts";
import { removeWebRtc } from "./support/tap.ts";
import { VERSION, bytes, rewriteRelay } from "./support/wire.ts";

const inVersion = (version: number, frame: Buffer): Buffer => bytes([version], frame.subarray(1));

test("a page that meets a newer protocol reloads itself and rejoins its round", async ({ host, guest }) => {
  // Until its next load, Guest's page is a release behind Host's.
  let isBehind = false;
  await removeWebRtc(guest);
  await rewriteRelay(
    guest,
    (frame) => (isBehind ? inVersion(VERSION - 1, frame) : frame),
    (frame) => (isBehind && frame.length > 0 ? inVersion(VERSION + 1, frame) : frame),
  );
  await guest.goto(await makeRoom(host));
  await playFirstInning(host, guest);

  const reloaded = guest.waitForEvent("request", (request) => request.isNavigationRequest());
  isBehind = true;
  await host.reload();
  await reloaded;
  isBehind = false;
  await expectLink([host, guest], UP);
  await playToGuestsWin(host, guest);
});

test("with no newer release to be had it reloads only once, both are told, and the seat stays free", async ({ host, guest, newPlayer }) => {
  const invite = await makeRoom(host);
  let loads = 0;
  guest.on("load", () => loads++);
  await rewriteRelay(
    guest,
    (frame) => (frame.length > 0 ? inVersion(VERSION - 1, frame) : frame),
    (frame) => (frame.length > 0 ? inVersion(VERSION + 1, frame) : frame),
  );
  await guest.goto(invite);
  for (const page of [host, guest]) await expect(heading(page, "You have different versions")).toBeVisible();
  await expect(button(guest, "Reload")).toBeVisible();
  await expect(host.locator("main")).toContainText("once your friend’s page has updated");
  expect(loads).toBe(2);

  await guest.close();
  await expect(host.getByTestId("invite-link")).toHaveValue(invite);
  const next = await newPlayer();
  await next.goto(invite);
  await expectLink([host, next], UP);
});
