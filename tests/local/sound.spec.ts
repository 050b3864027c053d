// An iPhone's rules for audio, played by Chromium.
import { key, open, verdicts } from "./support/screen.ts";
import { expect, test } from "./support/test.ts";

declare global {
  var audio: { state: string; notes: number };
}

test.use({ hasTouch: true, isMobile: true });

test("audio that starts only during a tap, and stops at an app switch, still sounds each verdict", async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.audio = { state: "suspended", notes: 0 };
    window.AudioContext = class extends AudioContext {
      override get state(): AudioContextState {
        return audio.state as AudioContextState;
      }

      override resume(): Promise<void> {
        if (["touchend", "click"].includes(window.event?.type ?? "")) audio.state = "running";
        return audio.state === "running" ? Promise.resolve() : new Promise(() => undefined);
      }

      override createOscillator(): OscillatorNode {
        audio.notes++;
        return super.createOscillator();
      }
    };
  });
  await open(page, "baseball/solo?seed=1");
  for (const row of [1, 2]) {
    for (const name of ["2", "3", "4", "입력"]) await key(page, name).tap();
    await expect(verdicts(page)).toHaveCount(row);
    await page.clock.runFor(100);
    await expect.poll(() => page.evaluate(() => audio.notes)).toBe(row);
    await page.evaluate(() => void (audio.state = "interrupted"));
  }
});
