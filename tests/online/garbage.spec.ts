// Nothing that a peer or a server sends may crash or freeze a tab. A panic fails any test by itself.
import { expect, say, test } from "./support/fixtures.ts";
import { ME, Peer, SAY, TABLE, call, description } from "./support/peer.ts";
import { MUKJJIPPA, OWN_SECRETS, expectLink, meet, playFirstInning, playToGuestsWin, talk } from "./support/play.ts";
import { startSilentPort } from "./support/servers.ts";
import { framesSent, skipSeconds } from "./support/tap.ts";
import { Body, VERSION, bytes, handshake, isWholeUpdate, noise, readSigned, sized, varint } from "./support/wire.ts";

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

function badDescriptions(port: number): Buffer[] {
  const spoilers = [
    { ufrag: "" },
    { ufrag: "abcd\r\nm=audio" },
    { password: "short" },
    { password: "한".repeat(22) },
    { addresses: ["not an address"] },
    { addresses: ["127.0.0.1\r\na=x"] },
    { priority: 0 },
    { priority: 2 ** 32 - 1 },
    { addresses: Array<string>(200).fill("127.0.0.1") },
  ];
  return [bytes(), Buffer.from("v=0\r\n"), noise(3, 300), ...spoilers.map((spoiler) => description(port, spoiler))];
}

test("a server's malformed, repeated and oversized messages are ignored", async ({ host }) => {
  const peer = await Peer.guestOf(host);
  const json = [
    null, [], 7, "IdAssigned", { IdAssigned: "again" }, { IdAssigned: 7 }, { NewPeer: "peer" }, { NewPeer: "peer" }, { NewPeer: "page" },
    { NewPeer: {} }, { NewPeer: "x".repeat(10_000) }, { PeerLeft: "nobody" }, { Signal: null }, { Signal: { sender: "peer" } },
    ...["", "0", "zz", "\ud800", { Offer: "v=0" }, { IceCandidate: "x" }].map((data) => ({ Signal: { sender: "peer", data } })),
    { Holder: { peer: 7 } }, { Renewed: null }, { Entry: { slot: 0, entry: "not base64" } }, { Entry: { slot: 1, entry: "AAAA" } },
    { Current: { slot: 9, last: -1 } }, { Appended: { slot: 0, number: 2 ** 53 } }, { Refused: { slot: 300, reason: "size" } },
  ];
  const raw = ["", "{", "[".repeat(30_000), "x".repeat(2_000_000), noise(1, 1000)];
  for (const message of [...json.map((value) => JSON.stringify(value)), ...raw]) peer.server.send(message);
  peer.server.relay(noise(2, 30_000));
  await peer.expectHeard(host, "still there?");
});

test("a flood of made-up visitors does not lock the seated Guest out", async ({ host }) => {
  const peer = await Peer.guestOf(host);
  for (const index of range(500)) {
    peer.server.send(JSON.stringify({ NewPeer: `visitor-${index}` }));
    peer.send(ME.sign(noise(index, 20), ME.publicKey, noise(index + 1, 32)), `visitor-${index}`);
  }
  await peer.expectHeard(host, "still there?");
});

test("signed nonsense from Guest leaves Host's table working", async ({ host }) => {
  const peer = await Peer.guestOf(host);
  const huge = varint(2 ** 32 - 1);
  peer.write(call(bytes([1, 0, TABLE], huge, [0], huge, huge, [5])));
  peer.write(call(huge));
  peer.write(call(bytes([1, 1, SAY], huge)));
  for (const index of range(500)) peer.write(bytes([index % 4], noise(index, index % 80)));
  await peer.expectHeard(host, "still there?");
});

for (const format of ["duel", "race", "knockout"]) {
  test(`a real update of a ${format}, damaged at each byte in turn, leaves a member's page working`, async ({ host, guest, newPlayer }) => {
    const invite = await meet(host, guest, `${OWN_SECRETS}&format=${format}`);
    if (format === "duel") await playFirstInning(host, guest);
    else await say(host, "/start");
    // A newcomer's first update has everything in it.
    const victim = await newPlayer();
    await victim.goto(invite);
    await expectLink([victim], "relay");
    const real = (await framesSent(host)).flatMap(({ frame }) => readSigned(frame)?.body ?? []).findLast(isWholeUpdate) ?? bytes();

    await victim.goto("about:blank");
    const peer = await Peer.hostOf(victim);
    peer.write(real);
    await expectLink([victim], "relay");
    // From the end, since the numbers at its start must not fall.
    for (const index of range(real.length).toReversed()) {
      for (const value of [(real[index] ?? 0) ^ 1, 0x7f]) peer.write(Buffer.from(real.with(index, value)));
      // Keeps within a peer's allowance, beyond which messages are dropped unread.
      if (index % 20 === 0) await skipSeconds(victim, 1);
    }
    await victim.evaluate(() => (location.hash = "#/"));
    await expect(victim.getByRole("link", { name: "Play a friend" })).toHaveCount(2);
  });
}

test("bad offers are not answered, and a good one after them is", async ({ guest, owned }) => {
  const { port } = await owned(startSilentPort("127.0.0.1"));
  const peer = await Peer.hostOf(guest);
  const offer = async (attempt: number, offered: Buffer): Promise<void> => {
    // Offers in quick succession are dropped unread, and only the last waits for the WebRTC module.
    await skipSeconds(guest, 0.3);
    const heard = peer.letters().length;
    peer.write(bytes([Body.handshake], handshake(attempt, offered)));
    await expect.poll(() => peer.letters().length, { intervals: [20] }).toBeGreaterThan(heard);
  };
  await offer(1, description(port));
  await expect.poll(() => peer.handshakes()).toEqual([bytes([1])]);

  await offer(1, description(port));
  for (const [index, bad] of badDescriptions(port).entries()) await offer(10 + index, bad);
  await offer(2, description(port));
  await expect.poll(() => peer.handshakes()).toEqual([bytes([1]), bytes([2])]);
});

test("bad, repeated and unasked-for answers leave Host on the relay", async ({ host, owned }) => {
  const { port } = await owned(startSilentPort("127.0.0.1"));
  const peer = await Peer.guestOf(host);
  await expect(() => {
    // Host offers only while the link is up.
    peer.write(call());
    expect(peer.handshakes()).not.toEqual([]);
  }).toPass();
  const [attempt = bytes()] = peer.handshakes();
  const good = description(port);
  peer.write(bytes([Body.handshake], handshake(1, good)));
  for (const answer of [...badDescriptions(port), good, good]) peer.write(bytes([Body.handshake], attempt, sized(answer)));

  await expect.poll(() => host.evaluate(() => tap.connections.filter((link) => link.remoteDescription).length)).toBe(1);
  await peer.expectHeard(host, "still there?");
  await expectLink([host], "relay");
});

test("garbage, oversized messages and a flood on the data channel do not end the round", async ({ host, guest }) => {
  await meet(host, guest, OWN_SECRETS, "direct");
  await playFirstInning(host, guest);
  for (const page of [host, guest]) {
    await page.evaluate((version) => {
      const channel = tap.channels.findLast(({ readyState }) => readyState === "open");
      if (!channel) throw new Error("no channel is open");
      const send = (data: string | Uint8Array): void => RTCDataChannel.prototype.send.call(channel, data as never);
      for (const data of ["text", new Uint8Array(), new Uint8Array(60_000).fill(version)]) send(data);
      for (let index = 0; index < 3_000; index++) send(Uint8Array.of(version, index % 4, index % 2, index));
    }, VERSION);
  }
  await playToGuestsWin(host, guest);
});

test("long talk reaches a newcomer who has none of it, in messages under 28 KiB", async ({ host, guest, newPlayer }) => {
  await meet(host, guest, MUKJJIPPA);
  const lines = range(15).map((index) => `${"가".repeat(498)}${index + 10}`);
  for (const line of lines) await say(host, line);
  const moved = await newPlayer();
  await moved.goto(guest.url());
  await expect(talk(moved)).toHaveText(lines.map((line) => `Host ${line}`));
  expect(await host.evaluate(() => Math.max(...tap.sent.map(({ hex }) => hex.length / 2)))).toBeLessThanOrEqual(28 * 1024);
});
