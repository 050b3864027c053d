// What a room asks of a phone, and what it tells others about it.
import type { Page } from "@playwright/test";
import { setHidden } from "../local/support/screen.ts";
import { RACE, finalCard } from "./support/contests.ts";
import { NAMESPACE_ADDRESS, expect, needsNamespace, say, test } from "./support/fixtures.ts";
import { Peer, description } from "./support/peer.ts";
import { OWN_SECRETS, button, makeRoom, meet } from "./support/play.ts";
import { startSilentPort, startStaticHost } from "./support/servers.ts";
import { pathsThatCarried } from "./support/tap.ts";
import { Body, bytes, handshake, swapCodeContent } from "./support/wire.ts";

/** From the ranges kept for documentation. */
const PUBLIC = ["2001:db8::1", "203.0.113.9"];
const PRIVATE = "10.77.0.2";

/** The page's browser lists these addresses among its own, as one on Android does. */
async function showAddresses(page: Page): Promise<void> {
  await page.addInitScript((addresses) => {
    const lines = addresses.map((address) => `a=candidate:9 1 udp 1 ${address} 50000 typ host\r\n`).join("");
    const Real = RTCPeerConnection;
    window.RTCPeerConnection = class extends Real {
      override get localDescription(): RTCSessionDescription | null {
        const own = Reflect.get(Real.prototype, "localDescription", this);
        return own && new RTCSessionDescription({ type: own.type, sdp: own.sdp + lines });
      }
    };
  }, [...PUBLIC, PRIVATE]);
}

test("a page sends its private addresses over the relay, and none that is public", async ({ host, guest }) => {
  needsNamespace();
  for (const page of [host, guest]) await showAddresses(page);
  await meet(host, guest, OWN_SECRETS, "direct");
  for (const page of [host, guest]) {
    expect(await pathsThatCarried(page, PRIVATE)).toContain("relay");
    for (const address of PUBLIC) expect(await pathsThatCarried(page, address)).toEqual([]);
  }
});

test("a page does not try the public addresses in an offer", async ({ guest, owned }) => {
  needsNamespace();
  const { port } = await owned(startSilentPort());
  const peer = await Peer.hostOf(guest);
  peer.write(bytes([Body.handshake], handshake(1, description(port, { addresses: [...PUBLIC, NAMESPACE_ADDRESS] }))));
  const accepted = (): Promise<string> => guest.evaluate(() => tap.connections.map((link) => link.remoteDescription?.sdp).join());
  await expect.poll(accepted).toContain(NAMESPACE_ADDRESS);
  for (const address of PUBLIC) expect(await accepted()).not.toContain(address);
});

test("a code that is swapped by hand keeps the public addresses", async ({ host, owned }) => {
  const site = await owned(startStaticHost({ signal: "" }));
  await showAddresses(host);
  await host.goto(site.url + OWN_SECRETS);
  const code = swapCodeContent(await host.getByTestId("invite-code").inputValue());
  for (const address of PUBLIC) expect(code.toString("latin1")).toContain(address);
});

/** A headless browser has no screen to keep on, so this grants locks in its place, and takes them back when the page is hidden. */
function installWakeLock(): void {
  const held = new Set<object>();
  const show = (): boolean => document.documentElement.toggleAttribute("data-awake", held.size > 0);
  const request = (type: string): Promise<object> => {
    if (type !== "screen" || document.hidden) return Promise.reject(new DOMException("refused", "NotAllowedError"));
    const sentinel = { release: () => Promise.resolve(held.delete(sentinel)).then(show) };
    held.add(sentinel);
    show();
    return Promise.resolve(sentinel);
  };
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) held.clear();
    show();
  });
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

async function expectScreen(page: Page, state: "kept on" | "free to sleep"): Promise<void> {
  await expect(page.locator("html[data-awake]"), `the screen is ${state}`).toHaveCount(state === "kept on" ? 1 : 0);
}

test("the screen stays on for whoever runs the room or is in a contest", async ({ host, guest }) => {
  for (const page of [host, guest]) await page.addInitScript(installWakeLock);
  await meet(host, guest, RACE);
  await expectScreen(host, "kept on");
  await expectScreen(guest, "free to sleep");

  await say(host, "/start");
  await expectScreen(guest, "kept on");
  for (const page of [host, guest]) await say(page, "/resign");
  await expect(finalCard(guest)).toBeVisible();
  await expectScreen(guest, "free to sleep");

  await host.evaluate(() => (location.hash = "#/"));
  await expectScreen(host, "free to sleep");
  // Guest's tab now stands in.
  await expectScreen(guest, "kept on");
});

test("the wake lock is asked for again when a hidden page is shown", async ({ host }) => {
  await host.addInitScript(installWakeLock);
  await makeRoom(host);
  await expectScreen(host, "kept on");
  await setHidden(host, true);
  await expectScreen(host, "free to sleep");
  await setHidden(host, false);
  await expectScreen(host, "kept on");
});

test("a watcher's screen stays on only while it shows the QR code", async ({ host, guest, newPlayer }) => {
  const [invite, watcher] = [await meet(host, guest), await newPlayer()];
  await watcher.addInitScript(installWakeLock);
  await watcher.goto(invite);
  await watcher.getByTestId("people").click();
  await expectScreen(watcher, "free to sleep");
  await button(watcher, "Show the QR code large").click();
  await expectScreen(watcher, "kept on");
  await button(watcher, "Close").click();
  await expectScreen(watcher, "free to sleep");
});
