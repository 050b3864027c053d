// Muk-jji-ppa's buttons and beat, wherever it is played.
import { expect, type Locator, type Page } from "@playwright/test";

export type Hand = "rock" | "paper" | "scissors";

export const hand = (page: Page, seat: "guest" | "host", name: Hand): Locator => page.locator(`[data-testid=hand][data-seat=${seat}][data-hand=${name}]`);

export async function expectThrows(page: Page, count: number): Promise<void> {
  await expect(page.getByTestId("turn")).toHaveAttribute("data-throws", String(count));
}

export async function middleOf(target: Locator): Promise<{ x: number; y: number }> {
  const box = await target.boundingBox();
  if (!box) throw new Error("it is not on the screen");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The second tap lands on whatever is then at that spot. Animations are held, so a slow machine cannot stretch the gap. */
export async function doubleTap(page: Page, target: Locator, gap: number): Promise<void> {
  await target.click({ trial: true });
  const [{ x, y }, session] = [await middleOf(target), await page.context().newCDPSession(page)];
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.mouse.click(x, y);
  await page.waitForTimeout(gap);
  await page.evaluate((gap) => {
    for (const animation of document.getAnimations()) animation.currentTime = Number(animation.currentTime) + gap;
  }, gap);
  await page.mouse.click(x, y);
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

/** From now on the page taps these hands of its own, one a bar, this long before each third beat. */
export async function tapBeforeEachBeat(page: Page, seat: "guest" | "host", hands: Hand[], lead: number): Promise<void> {
  await page.getByTestId("board").evaluate(
    (board, { seat, hands, lead }) => {
      let timer: number | undefined;
      const watch = (): void => {
        clearTimeout(timer);
        const bar = board.querySelector(".calls b")?.getAnimations()[0];
        const next = hands[Number(document.querySelector<HTMLElement>("[data-testid=turn]")?.dataset.throws) - 1];
        if (!bar || !next) return;
        const tap = (): unknown => document.querySelector(`button[data-seat=${seat}][data-hand=${next}]`)?.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
        timer = window.setTimeout(tap, Number(bar.startTime) + Number(bar.effect?.getTiming().duration) - lead - performance.now());
      };
      new MutationObserver(watch).observe(board, { attributeFilter: ["data-beat"] });
    },
    { seat, hands, lead },
  );
}
