import type { Locator, Page } from "@playwright/test";
import { test } from "./support/offline.ts";
import { key, open, sayAll } from "./support/screen.ts";
import { expect } from "./support/test.ts";

test("the page's code is downloaded once", async ({ page, host }) => {
  await open(page, "", host.url);
  expect(host.requests.map((path) => /hanpan(\.js|_bg\.wasm)$/.exec(path)?.[0]).filter(Boolean).sort()).toEqual(["hanpan.js", "hanpan_bg.wasm"]);
});

const THEMES = ["auto", "light", "dark", "contrast"];

const setTheme = (page: Page, theme: string): Promise<void> => page.locator("html").evaluate((root, theme) => root.setAttribute("data-theme", theme), theme);

/** Pictures of an element as it is, and under Chromium's forced dark mode. */
async function plainAndForced(element: Locator): Promise<[Buffer, Buffer]> {
  const session = await element.page().context().newCDPSession(element.page());
  const plain = await element.screenshot();
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const forced = await element.screenshot();
  await session.send("Emulation.setAutoDarkModeOverride", {});
  return [plain, forced];
}

/** The brightness of each pixel on a diagonal of the picture, clear of its rounded corners. */
function diagonal(page: Page, picture: Buffer): Promise<(number | undefined)[]> {
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas?.drawImage(image, 0, 0);
    return Array.from({ length: image.width - 12 }, (_, step) => canvas?.getImageData(step + 6, step + 6, 1, 1).data[1]);
  }, [...picture]);
}

test("a forced dark mode that heeds the colour scheme leaves every theme alone", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "baseball/solo");
  for (const theme of THEMES) {
    await setTheme(page, theme);
    const [plain, forced] = await plainAndForced(key(page, "5"));
    expect((await diagonal(page, forced))[0], theme).toBe((await diagonal(page, plain))[0]);
  }
});

// While it reports a light system, Chromium ignores the colour scheme, as Samsung Internet is said to.
for (const colorScheme of ["light", "dark"] as const) {
  test(`the QR code is black on white in every theme, forced dark or not, on a ${colorScheme} system`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, "baseball/host");
    for (const theme of THEMES) {
      await setTheme(page, theme);
      for (const picture of await plainAndForced(page.locator(".qr"))) {
        // In the order of first sight: the margin, then a module.
        expect([...new Set(await diagonal(page, picture))], theme).toEqual([255, 0]);
      }
    }
  });
}

/** All that could tell one key from another, but for its digit and its place. */
function look(key: Locator): Promise<string[]> {
  return key.evaluate((element) => {
    const style = getComputedStyle(element);
    return ["background", "border", "box-shadow", "color", "filter", "opacity", "outline-style", "transform"].map((name) => style.getPropertyValue(name));
  });
}

const pickSecret = (page: Page): Promise<void> => open(page, "baseball/hotseat?preset=innings");

// A mouse stands for the touch screens that claim to hover, where the last tap stays hovered.
test("a key of a secret looks like the rest while it is hovered, held and just released", async ({ page }) => {
  await pickSecret(page);
  const plain = await look(key(page, "8"));
  await key(page, "3").hover();
  expect(await look(key(page, "3"))).toEqual(plain);
  await page.mouse.down();
  expect(await look(key(page, "3"))).toEqual(plain);
  await page.mouse.up();
  await page.keyboard.press("Shift");
  expect(await look(key(page, "3"))).toEqual(plain);

  // Nor once the secret is in and the mask is off.
  await sayAll(page, "386", "527");
  expect(await look(key(page, "3"))).toEqual(plain);
});

test("the keyboard's focus shows on the whole pad, not on a key of a secret", async ({ page }) => {
  await pickSecret(page);
  await key(page, "2").focus();
  await page.keyboard.press("Tab");
  await expect(key(page, "3")).toBeFocused();
  expect(await look(key(page, "3"))).toEqual(await look(key(page, "8")));
  await expect(page.locator(".keypad")).toHaveCSS("outline-style", "solid");
});
