import { test } from "../support/fixtures.ts";
import { percentile, report, spread, throttle, timeToFirstMove } from "./measure.ts";

const RUNS = 5;

test("cold load", async ({ anotherBrowser }) => {
  const [paints, playables, shifts]: [number[], number[], number[]] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    const page = await anotherBrowser();
    await throttle(page);
    playables.push(await timeToFirstMove(page, "#/baseball/hotseat"));
    await page.waitForTimeout(1_000);
    const { paint, shift } = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: "layout-shift", buffered: true });
      return {
        paint: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? NaN,
        shift: observer.takeRecords().reduce((sum, entry) => sum + Number(Reflect.get(entry, "value")), 0),
      };
    });
    paints.push(paint);
    shifts.push(shift);
    await page.context().close();
  }
  await report("First contentful paint (1.6 Mbit/s, 150 ms, 4× CPU)", spread(paints), "600 ms");
  await report("Playable hot-seat (the same)", spread(playables), "1800 ms");
  await report("Layout shift while loading, worst run", percentile(shifts, 100).toFixed(4), "0");
});
