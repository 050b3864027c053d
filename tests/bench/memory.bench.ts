import { open } from "../local/support/screen.ts";
import { expect, test } from "../support/fixtures.ts";
import { assetUrl, megabytes, report, wasmMemory } from "./measure.ts";
import { seatPlayer } from "./player.ts";

/** Enough to fill the log, which is bounded. */
const WARM_UP = 100;
const ROUNDS = 1_000;

test("memory", async ({ page, context }) => {
  await open(page, "baseball/hotseat");
  const session = await context.newCDPSession(page);
  const player = await seatPlayer(page);
  const after = async (rounds: number): Promise<{ heap: number; wasm: number; nodes: number }> => {
    await player.evaluate(async (player, rounds) => {
      for (let round = 0; round < rounds; round++) {
        await player.waitFor(".row.up.guest");
        await player.say("/123");
        await player.waitFor(".row.up.host, .result");
        await player.say("/11");
        await player.waitFor(".result");
        await player.press("한 판 더");
      }
    }, rounds);
    // The last sounds hold their nodes until they end.
    await page.waitForTimeout(2_000);
    await session.send("HeapProfiler.collectGarbage");
    return {
      heap: (await session.send("Runtime.getHeapUsage")).usedSize,
      nodes: (await session.send("Memory.getDOMCounters")).nodes,
      wasm: await page.evaluate(wasmMemory, await assetUrl(page, "hanpan.js")),
    };
  };
  // The first thousand also pay for the browser's compiled code.
  const marks = [await after(WARM_UP), await after(ROUNDS), await after(ROUNDS)];
  await expect(page.getByTestId("score-guest")).toHaveText(String(WARM_UP + 2 * ROUNDS));
  const when = `after ${WARM_UP}, ${WARM_UP + ROUNDS} and ${WARM_UP + 2 * ROUNDS} rounds`;
  await report(`JS heap ${when}`, marks.map(({ heap }) => megabytes(heap)).join(", "), "flat");
  await report(`Wasm memory ${when}`, marks.map(({ wasm }) => megabytes(wasm)).join(", "), "flat");
  await report(`DOM nodes ${when}`, marks.map(({ nodes }) => nodes).join(", "), "flat");
});
