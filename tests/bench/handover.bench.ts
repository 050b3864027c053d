import { RACE } from "../online/support/contests.ts";
import { expect, say, test } from "../online/support/fixtures.ts";
import { UP, expectLink, makeRoom } from "../online/support/play.ts";
import { FATES, expectAuthority, throttle, vanish } from "../online/support/tap.ts";
import { ms, percentile, report } from "./measure.ts";
import { seatPlayer } from "./player.ts";

const RUNS = 7;
/** The authority renews its lease this often. The runs are spread over that time, since the pause depends on it. */
const RENEWAL = 1_000;

for (const fate of [...FATES, "hidden"] as const) {
  test(`the authority is ${fate}`, async ({ newPlayer }) => {
    test.slow();
    const pauses: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const [owner, other, mover] = [await newPlayer(), await newPlayer(), await newPlayer()];
      const invite = await makeRoom(owner, RACE);
      for (const page of [other, mover]) {
        await page.goto(invite);
        await expectLink([page], UP);
      }
      await say(owner, "/start");
      await expect(mover.getByTestId("board")).toBeVisible();
      const player = await seatPlayer(mover);
      // A tab keeps the lease for 2 s at least.
      await owner.waitForTimeout(2_000 + (RENEWAL * run) / RUNS);
      await expectAuthority(owner);

      // It includes the time that the browser takes to freeze, close or kill the tab.
      const start = Date.now();
      await (fate === "hidden" ? throttle(owner) : vanish(owner, fate));
      await player.evaluate(async (player) => {
        await player.say("/123");
        await player.waitFor("[data-testid=verdict]");
      });
      pauses.push(Date.now() - start);
      const holders = (): Promise<boolean[]> => Promise.all([other, mover].map((page) => page.evaluate(() => tap.hasLease)));
      await expect.poll(holders, "a member stands in").toContain(true);
      for (const page of [owner, other, mover]) await page.context().close();
    }
    const figures = `median ${ms(percentile(pauses, 50))}, worst ${ms(percentile(pauses, 100))}`;
    await report(`From the authority's tab being ${fate} to the verdict on a member's guess (3 racers, ${RUNS} runs)`, figures, "5000 ms");
  });
}
