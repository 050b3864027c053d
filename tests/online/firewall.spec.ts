// Real packet loss. The rules hold for the whole namespace, so this file has a project of its own.
import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { startServer } from "../support/server.ts";
import { NO_SERVER, expect, isInOwnNamespace, needsNamespace, test } from "./support/fixtures.ts";
import {
  OWN_SECRETS, UP, button, changeSettings, expectLink, meet, playFirstInning, playRound, playToGuestsWin, stoppedClock,
} from "./support/play.ts";
import { TURN, startCoturn, startStaticHost } from "./support/servers.ts";
import { statesShown } from "./support/tap.ts";

const DROP_UDP = "meta l4proto udp counter drop";

function nft(...words: string[]): string {
  if (!isInOwnNamespace()) throw new Error("firewall rules are made only in the namespace of scripts/isolated");
  return execFileSync("nft", words, { encoding: "utf8" });
}

/** Replaces the rules. They act on arrival, so a sender sees no error. */
function setRules(...rules: string[]): void {
  nft("add table inet hanpan; delete table inet hanpan");
  if (rules.length > 0) nft(`add table inet hanpan { chain in { type filter hook input priority 0; ${rules.join("; ")}; }; }`);
}

const droppedPackets = (): number => Number(/packets (\d+)/.exec(nft("list table inet hanpan"))?.[1]);

function allowOnlyTurn(port: number): void {
  const relayed = `${TURN.firstPort}-${TURN.lastPort}`;
  setRules(`udp dport ${port} accept`, `udp sport ${port} accept`, `udp sport ${relayed} udp dport ${relayed} accept`, DROP_UDP);
}

/** The kinds of local candidate that carry the page's open connections. */
function candidatesInUse(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    tap.connections
      .filter(({ connectionState }) => connectionState === "connected")
      .map(({ sctp }) => String(sctp?.transport.iceTransport.getSelectedCandidatePair()?.local.type)),
  );
}

test.beforeEach(needsNamespace);
test.afterEach(() => {
  if (isInOwnNamespace()) setRules();
});

test("with UDP dropped a round is played on the relay, and play goes direct once it is let through", async ({ host, guest }) => {
  setRules(DROP_UDP);
  await meet(host, guest);
  await playRound(host, guest);
  await expect.poll(droppedPackets).toBeGreaterThan(0);
  for (const page of [host, guest]) expect(await statesShown(page)).not.toContain("direct");
  setRules();
  await expectLink([host, guest], "direct");
});

test("UDP dropped in mid-round moves play back to the relay", async ({ host, guest }) => {
  await meet(host, guest, OWN_SECRETS, "direct");
  await playFirstInning(host, guest);
  setRules(DROP_UDP);
  await playToGuestsWin(host, guest);
  await expectLink([host, guest], "relay");
  for (const page of [host, guest]) expect(await statesShown(page)).not.toContain("lost");
});

test("a network that drops everything is noticed, and the round resumes after it", async ({ host, guest, server, errors }) => {
  errors.allow(NO_SERVER);
  await meet(host, guest, OWN_SECRETS, "direct");
  await playFirstInning(host, guest);
  setRules(DROP_UDP, `tcp dport ${server.port} drop`, `tcp sport ${server.port} drop`);
  await expectLink([host, guest], "lost");
  for (const page of [host, guest]) await expect(stoppedClock(page)).toBeVisible();
  setRules();
  await expectLink([host, guest], UP);
  await playToGuestsWin(host, guest);
});

test("the server's TURN account carries the channel when only TURN is reachable @slow", async ({ host, guest, owned, errors }) => {
  errors.allow(NO_SERVER);
  const turn = await owned(startCoturn());
  const server = await owned(startServer({ flags: ["--turn", turn.url, "--turn-username", TURN.username, "--turn-credential", TURN.credential] }));
  allowOnlyTurn(turn.port);
  await meet(host, guest, server.url + OWN_SECRETS, "direct");
  await server.stop();
  await playRound(host, guest);
  expect(await candidatesInUse(host)).toContain("relay");
});

test("swapped codes connect through a TURN server that the players set @slow", async ({ host, guest, owned }) => {
  const turn = await owned(startCoturn());
  const site = await owned(startStaticHost({ signal: "" }));
  allowOnlyTurn(turn.port);
  for (const page of [host, guest]) {
    await changeSettings(page, { URLs: turn.url, "TURN user name": TURN.username, "TURN password": TURN.credential }, site.url);
  }
  await host.goto(site.url + OWN_SECRETS);
  await guest.goto(await host.getByTestId("invite-code").inputValue());
  await expect(host.getByText("This works only on the same Wi-Fi.")).toBeHidden();
  await host.getByTestId("code-input").fill(await guest.getByTestId("reply-code").inputValue());
  await button(host, "Connect").click();
  await playRound(host, guest);
  expect(await candidatesInUse(guest)).toContain("relay");
});
