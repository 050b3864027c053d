// A layer between the page and the browser, by which a test sees the traffic and plays the
// weather: a link that goes quiet, a throttled or frozen tab, minutes that pass at once.
import type { Page } from "@playwright/test";
import { codeIn, decrypt } from "./wire.ts";

export type Path = "relay" | "direct";

interface Tap {
  sent: { path: Path; hex: string }[];
  /** Every state that the link has been shown in. */
  states: string[];
  cut: Path[];
  /** How long all that the page sends is held up. */
  delay: number;
  sockets: WebSocket[];
  connections: RTCPeerConnection[];
  channels: RTCDataChannel[];
  skipped: number;
  stoppedAt?: number;
  throttled: boolean;
  /** Runs just before the page gets a message from the server. */
  beforeRelayed?: (text: string) => void;
}

declare global {
  var tap: Tap;
}

/** Runs in the page, before its own scripts. */
export function installTap(): void {
  const tap: Tap = { sent: [], states: [], cut: [], delay: 0, sockets: [], connections: [], channels: [], skipped: 0, throttled: false };
  globalThis.tap = tap;
  const inTime = (send: () => void): void => (tap.delay > 0 ? void window.setTimeout(send, tap.delay) : send());
  const deafen = (target: EventTarget, path: Path): void => {
    for (const type of ["message", "close"]) {
      target.addEventListener(type, (event) => {
        if (tap.cut.includes(path)) event.stopImmediatePropagation();
      });
    }
  };

  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      tap.sockets.push(this);
      deafen(this, "relay");
      this.addEventListener("message", (event) => tap.beforeRelayed?.(String(event.data)));
    }

    override send(text: string): void {
      if (tap.cut.includes("relay")) return;
      tap.sent.push({ path: "relay", hex: /"data":"(\w*)"/.exec(text)?.[1] ?? "" });
      inTime(() => super.send(text));
    }
  };

  window.RTCPeerConnection = class extends RTCPeerConnection {
    override createDataChannel(label: string, options?: RTCDataChannelInit): RTCDataChannel {
      const channel = super.createDataChannel(label, options);
      tap.connections.push(this);
      tap.channels.push(channel);
      deafen(channel, "direct");
      const send = channel.send.bind(channel);
      channel.send = (data: unknown): void => {
        if (tap.cut.includes("direct")) return;
        const bytes = Uint8Array.from(data as Uint8Array);
        tap.sent.push({ path: "direct", hex: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("") });
        inTime(() => send(bytes));
      };
      return channel;
    }
  };

  const [monotonic, start] = [performance.now.bind(performance), Date.now() - performance.now()];
  performance.now = (): number => (tap.stoppedAt ?? monotonic()) + tap.skipped;
  Date.now = (): number => Math.round(start + performance.now());
  const setTimeout = window.setTimeout.bind(window);
  Object.assign(window, {
    setTimeout: (run: TimerHandler, delay = 0) => setTimeout(run, tap.throttled ? Math.max(delay, 60_000) : delay),
  });

  new MutationObserver(() => {
    const state = document.querySelector("[data-testid=link-state]")?.getAttribute("data-state");
    if (state && state !== tap.states.at(-1)) tap.states.push(state);
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] });
}

/** Drops everything on these paths, both ways, with no event to say so. */
export async function cut(page: Page, paths: Path[] = ["relay", "direct"]): Promise<void> {
  await page.evaluate((paths) => void (tap.cut = paths), paths);
}

export async function delay(page: Page, milliseconds: number): Promise<void> {
  await page.evaluate((milliseconds) => void (tap.delay = milliseconds), milliseconds);
}

export const mend = (page: Page): Promise<void> => cut(page, []);

export const statesShown = (page: Page): Promise<string[]> => page.evaluate(() => tap.states);

/** All that the page has sent, decrypted with the code in its address. */
export async function framesSent(page: Page): Promise<{ path: Path; frame: Buffer }[]> {
  const sent = await page.evaluate(() => tap.sent);
  return sent.map(({ path, hex }) => ({ path, frame: decrypt(Buffer.from(hex, "hex"), codeIn(page.url())) }));
}

/** The paths by which the page has sent these bytes. */
export async function pathsThatCarried(page: Page, content: string | number[]): Promise<Path[]> {
  const bytes = typeof content === "string" ? Buffer.from(content) : Buffer.from(content);
  return [...new Set((await framesSent(page)).filter(({ frame }) => frame.includes(bytes)).map(({ path }) => path))];
}

export async function skipSeconds(page: Page, seconds: number): Promise<void> {
  await page.evaluate((seconds) => void (tap.skipped += seconds * 1000), seconds);
}

/** From now on the page's time moves only by `skipSeconds`, however slow the machine is. */
export async function stopTime(page: Page): Promise<void> {
  await page.evaluate(() => void (tap.stoppedAt = performance.now() - tap.skipped));
}

/** As in a tab that has long been hidden: timers fire once a minute, and messages still arrive. */
export async function throttle(page: Page): Promise<void> {
  await page.evaluate(() => {
    tap.throttled = true;
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
    document.dispatchEvent(new Event("visibilitychange"));
  });
}

/** Stops all the page's scripts, as a phone does. It wakes to a later time and a dead socket. */
export async function freeze(page: Page): Promise<(secondsLater: number) => Promise<void>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Debugger.enable");
  const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
  // Between two of the page's own tasks, never inside one.
  await session.send("Runtime.evaluate", { expression: "setTimeout(() => { debugger; })" });
  await paused;
  return async (secondsLater) => {
    const expression = `tap.skipped += ${secondsLater * 1000}; tap.sockets.forEach((socket) => socket.close())`;
    await session.send("Runtime.evaluate", { expression });
    await session.send("Debugger.resume");
    await session.detach();
  };
}

/** Keeps a player on the relay, from their next page load. */
export async function removeWebRtc(page: Page): Promise<void> {
  await page.addInitScript(() => Reflect.deleteProperty(window, "RTCPeerConnection"));
}
