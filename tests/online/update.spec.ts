import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { OWN_SECRETS, UP, button, expectLink, expectVerdicts, heading, makeRoom, playFirstInning, playToGuestsWin } from "./support/play.ts";
import { VERSION, bytes, rewriteRelay } from "./support/wire.ts";

const inVersion = (version: number, frame: Buffer): Buffer => bytes([version], frame.subarray(1));

function countLoads(page: Page): () => number {
  let loads = 0;
  page.on("load", () => loads++);
  return () => loads;
}

test("a newcomer of a newer protocol makes every page of a room update, and the round goes on", async ({ gather, newPlayer }) => {
  const pages = await gather(3, OWN_SECRETS);
  const [host, guest] = pages;
  await playFirstInning(host, guest);
  const loads = pages.map(countLoads);

  // A page is a release behind the newcomer until it has loaded again.
  const newcomer = await newPlayer();
  const isAhead = (): boolean => loads.some((count) => count() === 0);
  await rewriteRelay(
    newcomer,
    (frame) => (isAhead() ? inVersion(VERSION + 1, frame) : frame),
    (frame) => (isAhead() ? inVersion(VERSION - 1, frame) : frame),
  );
  await newcomer.goto(guest.url());
  await expect(newcomer.getByTestId("watching")).toBeVisible();
  await expectLink(pages, UP);
  await playToGuestsWin(host, guest);
  await expectVerdicts([newcomer], ["1S1B", "1S2B", "3S0B", "2S0B"]);
  expect(loads.map((count) => count())).toEqual([1, 1, 1]);
});

test("with no newer release to be had it reloads only once, both are told, and the seat stays free", async ({ host, guest, newPlayer }) => {
  const invite = await makeRoom(host);
  const loads = countLoads(guest);
  await rewriteRelay(
    guest,
    (frame) => inVersion(VERSION - 1, frame),
    (frame) => inVersion(VERSION + 1, frame),
  );
  await guest.goto(invite);
  for (const page of [host, guest]) await expect(heading(page, "You have different versions")).toBeVisible();
  await expect(button(guest, "Reload")).toBeVisible();
  await expect(host.locator("main")).toContainText("once your friend’s page has updated");
  expect(loads()).toBe(2);

  await guest.close();
  await expect(host.getByTestId("invite-link")).toHaveValue(invite);
  const next = await newPlayer();
  await next.goto(invite);
  await expectLink([host, next], UP);
});
