import { open } from "../local/support/screen.ts";
import { say, test } from "../support/fixtures.ts";
import { ms, percentile, report, slowCpu } from "./measure.ts";

const THROWS = 40;

/** How late each call, and each new pair of hands, is in a painted frame. */
function watchBeats(): { calls: number[]; throws: number[] } {
  const late = { calls: [] as number[], throws: [] as number[] };
  const board = document.querySelector("[data-testid=board]");
  // A task queued from a frame callback runs after that frame's paint.
  const note = (times: number[], due: number): unknown => setTimeout(() => times.push(performance.now() - due));
  let bar: { length: number; ends: number; calls: number } | undefined;
  let shown: Element | null | undefined;
  const look = (): void => {
    requestAnimationFrame(look);
    // Each throw has new elements. Yew can yield between drawing them and timing the next bar.
    const hands = board?.querySelector(".corner.host .reveal > div");
    if (bar && hands !== shown) note(late.throws, bar.ends);
    shown = hands;
    const calls = [...(board?.querySelectorAll(".calls b") ?? [])].slice(0, 2);
    const animation = calls[0]?.getAnimations()[0];
    if (!animation?.startTime) return;
    const length = Number(animation.effect?.getTiming().duration);
    const ends = Number(animation.startTime) + length;
    if (bar?.ends !== ends) bar = { length, ends, calls: 0 };
    const next = calls[bar.calls];
    if (next && getComputedStyle(next).opacity === "1") note(late.calls, bar.ends - (bar.length * (2 - bar.calls++)) / 4);
  };
  look();
  return late;
}

for (const speed of ["full speed", "4× CPU"]) {
  test(`beats at ${speed}`, async ({ page }) => {
    await open(page, "mukjjippa/hotseat?pace=beat");
    if (speed === "4× CPU") await slowCpu(page);
    const late = await page.evaluateHandle(watchBeats);
    await say(page, "바위");
    await say(page, "가위");
    // Guest keeps choosing the held hand, so the rally neither ends nor goes idle.
    while ((await late.evaluate((late) => late.throws.length)) < THROWS) {
      await page.keyboard.press("s");
      await page.waitForTimeout(3_100);
    }
    const { calls, throws } = await late.jsonValue();
    for (const [name, times] of Object.entries({ "Every beat": [...calls, ...throws], "Calls": calls, "New hands": throws })) {
      const figures = `median ${ms(percentile(times, 50))}, p95 ${ms(percentile(times, 95))}, worst ${ms(percentile(times, 100))}`;
      await report(`${name}, painted after its time (${speed}, ${times.length})`, figures, name === "Every beat" ? "30 ms" : "");
    }
  });
}
