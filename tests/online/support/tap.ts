// A layer between the page and the browser, by which a test sees the traffic and plays the
// weather: a link that goes quiet, a tab that is throttled, frozen or killed, minutes that pass in a moment.
import { expect, type Locator, type Page } from "@playwright/test";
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
  stoppedAt?: number | undefined;
  throttled: boolean;
  /** Whether the server's last word was that this page holds the room's lease. */
  hasLease: boolean;
  /** Moves the page's time on, and runs the timers that fall due. */
  pass(milliseconds: number): void;
}

declare global {
  var tap: Tap;
}

/** Runs in the page, before its own scripts. */
export function installTap(): void {
  const [setTimeout, clearTimeout] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
  const timers = new Map<number, { due: number; run: () => void }>();
  const pass = (milliseconds: number): void => {
    tap.skipped += milliseconds;
    for (const [id, { due, run }] of [...timers]) {
      if (due > performance.now() || !timers.delete(id)) continue;
      clearTimeout(id);
      run();
    }
  };
  const tap: Tap = {
    sent: [], states: [], cut: [], delay: 0, sockets: [], connections: [], channels: [], skipped: 0, throttled: false, hasLease: false, pass,
  };
  globalThis.tap = tap;
  const inTime = (send: () => void): void => (tap.delay > 0 ? void setTimeout(send, tap.delay) : send());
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
      let id: string | undefined;
      tap.hasLease = false;
      this.addEventListener("message", (event) => {
        const text = String(event.data);
        id ??= /^\{"IdAssigned":("[^"]+")/.exec(text)?.[1];
        if (id && text.startsWith('{"Holder"')) tap.hasLease = text.includes(id);
      });
    }

    override send(text: string): void {
      if (tap.cut.includes("relay")) return;
      const hex = /"(?:data|Broadcast)":"(\w+)"/.exec(text)?.[1];
      if (hex) tap.sent.push({ path: "relay", hex });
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
  Object.assign(window, {
    setTimeout(run: () => void, asked = 0): number {
      // Yew yields with a timer of no delay, which a browser holds back for a second at most.
      const delay = tap.throttled ? Math.max(asked, asked > 0 ? 60_000 : 1_000) : asked;
      const id = setTimeout(() => {
        timers.delete(id);
        run();
      }, delay);
      timers.set(id, { due: performance.now() + delay, run });
      return id;
    },
    clearTimeout(id: number): void {
      timers.delete(id);
      clearTimeout(id);
    },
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

/** The page runs the room, which players cannot see. */
export async function expectAuthority(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate(() => tap.hasLease), "the page holds the lease").toBe(true);
}

/** Moves one page's time on in one jump. A room takes a jump of over 2.5 s for sleep, and charges it to nobody. */
export async function skipSeconds(page: Page, seconds: number): Promise<void> {
  await page.evaluate((seconds) => void (tap.skipped += seconds * 1000), seconds);
}

/** Passes time a second at a step, so that the pages stay awake and in touch. Name every page that should. */
export async function passSeconds(pages: Page[], seconds: number): Promise<void> {
  for (let step = 0; step < seconds; step++) {
    await Promise.all(pages.map((page) => page.evaluate(() => tap.pass(1_000))));
    // What the timers sent must arrive before the next step, or it would seem a second late.
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** For a wait of known length. On a busy machine some steps look like a slow server and do not count, hence the margin. */
export async function passUntil(pages: Page[], shown: Locator, seconds: number): Promise<void> {
  for (let step = 0; step < 2 * seconds && !(await shown.isVisible()); step++) await passSeconds(pages, 1);
  await expect(shown).toBeVisible();
}

/** From now on these pages' time moves only when the test says, however slow the machine is. One left running would take the room over. */
export async function stopTime(pages: Page[]): Promise<void> {
  await Promise.all(pages.map((page) => page.evaluate(() => void (tap.stoppedAt = performance.now() - tap.skipped))));
}

/** Time goes on from where `stopTime` left it. */
export async function startTime(pages: Page[]): Promise<void> {
  const start = (): void => {
    const stopped = performance.now();
    tap.stoppedAt = undefined;
    tap.skipped -= performance.now() - stopped;
  };
  await Promise.all(pages.map((page) => page.evaluate(start)));
}

/** As in a tab that has long been hidden: timers fire once a minute, and messages still arrive. */
export async function throttle(page: Page): Promise<void> {
  await page.evaluate(() => {
    tap.throttled = true;
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
    document.dispatchEvent(new Event("visibilitychange"));
  });
}

/** What a frozen page finds when it wakes, beside the real time that has passed. */
interface Waking {
  secondsLater?: number;
  isSocketDead?: boolean;
}

/** Stops all the page's scripts, as a phone does, and returns what wakes it. */
export async function freeze(page: Page): Promise<(waking?: Waking) => Promise<void>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Debugger.enable");
  const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
  // Between two of the page's own tasks, never inside one.
  await session.send("Runtime.evaluate", { expression: "void scheduler.postTask(() => { debugger; })" });
  await paused;
  return async ({ secondsLater = 0, isSocketDead = false } = {}) => {
    await session.send("Runtime.evaluate", { expression: `tap.skipped += ${secondsLater * 1000}` });
    if (isSocketDead) await session.send("Runtime.evaluate", { expression: "tap.sockets.forEach((socket) => socket.close())" });
    await session.send("Debugger.resume");
    await session.detach();
  };
}

/** Crashes the page's process, so that it gets no `pagehide` and says no goodbye. */
export async function kill(page: Page): Promise<void> {
  const [session, crashed] = [await page.context().newCDPSession(page), page.waitForEvent("crash")];
  // The call is never answered.
  session.send("Page.crash").catch(() => undefined);
  await crashed;
  await page.close();
}

/** Closes the tab as a person does, so that the page gets its `pagehide`. */
export async function closeTab(page: Page): Promise<void> {
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
}

export async function openTab(beside: Page, url: string): Promise<Page> {
  const tab = await beside.context().newPage();
  await tab.goto(url);
  return tab;
}

export const FATES = ["frozen", "closed", "killed"] as const;
export type Fate = (typeof FATES)[number];

/** Takes a tab out of its room. Returns what brings its player back, and gives the page that they are then on. */
export async function vanish(page: Page, fate: Fate): Promise<() => Promise<Page>> {
  if (fate === "frozen") {
    const thaw = await freeze(page);
    return () => thaw().then(() => page);
  }
  const url = page.url();
  await (fate === "closed" ? closeTab(page) : kill(page));
  return () => openTab(page, url);
}

/** Keeps a player on the relay, from their next page load. */
export async function removeWebRtc(page: Page): Promise<void> {
  await page.addInitScript(() => Reflect.deleteProperty(window, "RTCPeerConnection"));
}
