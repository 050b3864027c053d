// Safari's engine, as WebKitGTK. Playwright cannot drive it, so Selenium does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, By, Key, type WebDriver } from "selenium-webdriver";
import { expect, test as base } from "../../online/support/fixtures.ts";
import { freePort } from "../../support/server.ts";

const byTestId = (testId: string): string => `[data-testid=${testId}]`;

export class WebKit {
  constructor(
    readonly driver: WebDriver,
    private readonly site: string,
  ) {}

  /** Loads afresh a route of the test's server, or a whole address. */
  async goto(url: string): Promise<void> {
    await this.driver.get("about:blank");
    await this.driver.get(new URL(url, this.site).href);
  }

  async reload(): Promise<void> {
    await this.driver.navigate().refresh();
  }

  /** Of each element: an attribute if one is named, else an input's value or the text. */
  read(testId: string, attribute?: string): Promise<string[]> {
    const read = (selector: string, attribute: string | null): (string | null)[] =>
      [...document.querySelectorAll(selector)].map((found) =>
        attribute ? found.getAttribute(attribute) : found instanceof HTMLInputElement ? found.value : found.textContent,
      );
    return this.driver.executeScript<string[]>(read, byTestId(testId), attribute ?? null);
  }

  /** Waits for the text, and returns all that the element says. */
  async shows(testId: string, text: string): Promise<string> {
    const said = async (): Promise<string> => (await this.read(testId).catch(() => [])).join();
    await expect.poll(said).toContain(text);
    return said();
  }

  async expectVerdicts(verdicts: string[]): Promise<void> {
    await expect.poll(() => this.read("verdict")).toEqual(verdicts);
  }

  async expectRelay(): Promise<void> {
    await expect.poll(() => this.read("link-state", "data-state")).toEqual(["relay"]);
  }

  async say(line: string): Promise<void> {
    await this.driver.findElement(By.css(byTestId("chat-input"))).sendKeys(line, Key.ENTER);
  }

  /** Clicks the button with this label or text, once the page takes taps. */
  async press(name: string): Promise<void> {
    const button = await this.driver.findElement(By.xpath(`//button[@aria-label="${name}" or text()="${name}" or *[text()="${name}"]]`));
    await this.driver.executeScript("document.querySelectorAll('.shield').forEach((shield) => shield.getAnimations().forEach((one) => one.finish()))");
    await button.click();
  }
}

/** Starts the driver on a display of its own, and returns how to stop them both. */
async function startDriver(program: string, port: number): Promise<() => Promise<void>> {
  // Without a GPU, compositing only slows it down.
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", LC_ALL: "C.UTF-8" };
  // Each test has its own port, so two cannot race for one display.
  const display = ["--auto-servernum", `--server-num=${port}`, `--auth-file=${test.info().outputPath("xauthority")}`];
  const child = spawn("xvfb-run", [...display, program, `--port=${port}`], { env, stdio: "ignore", detached: true });
  await once(child, "spawn");
  const exited = once(child, "exit");
  return async () => {
    // The whole group, with the browser: xvfb-run passes no signal on.
    if (child.pid && child.exitCode === null) process.kill(-child.pid);
    await exited;
  };
}

export const test = base.extend<{ webkit: WebKit }>({
  webkit: async ({ server }, use) => {
    const program = process.env.HANPAN_WEBKIT_DRIVER ?? "";
    const missing = "needs WebKitWebDriver and xvfb-run (Debian: webkit2gtk-driver, xvfb, xauth), and scripts/test --slow";
    if (!program && process.env.CI) throw new Error(`CI ${missing}`);
    test.skip(!program, missing);

    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const stop = await startDriver(program, port);
    try {
      await expect.poll(() => fetch(`${url}/status`).then((reply) => reply.ok, () => false), { message: `${program} should start` }).toBe(true);
      const driver = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
      await driver.manage().setTimeouts({ implicit: 25_000 });
      await use(new WebKit(driver, server.url));
    } finally {
      await stop();
    }
  },
});

export { expect };
