// A static copy of the site, with its server somewhere else.
import { NO_SERVER, expect, test } from "./support/fixtures.ts";
import { OWN_SECRETS, expectLink, meet, playFirstInning, playRound, playToGuestsWin } from "./support/play.ts";
import { startMatchbox, startStaticHost } from "./support/servers.ts";

test("a static site in a folder plays through a server elsewhere", async ({ host, guest, server, owned }) => {
  const site = await owned(startStaticHost({ signal: `ws://127.0.0.1:${server.port}/signal` }));
  const invite = await meet(host, guest, site.url + OWN_SECRETS, "direct");
  expect(invite).toContain(`${site.url}#/join/`);
  await playRound(host, guest);
});

test("the stock matchbox_server connects two players, who then play without it @slow", async ({ host, guest, owned, errors }) => {
  errors.allow(NO_SERVER);
  const matchbox = await owned(startMatchbox());
  const site = await owned(startStaticHost({ signal: matchbox.url }));
  await meet(host, guest, site.url + OWN_SECRETS, "direct");
  await playFirstInning(host, guest);
  await guest.reload();
  await expectLink([guest, host], "direct");
  await matchbox.stop();
  await playToGuestsWin(host, guest);
});
