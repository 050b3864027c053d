import { test as base, expect, type BrowserContext, type BrowserContextOptions, type Page } from "@playwright/test";
import { startServer, type Server } from "./server.ts";

/** Fails the test on any console error or panic that it has not said it expects. */
export class ErrorWatch {
  private readonly errors: string[] = [];
  private readonly expected: RegExp[] = [];

  watch(context: BrowserContext): void {
    context.on("console", (message) => {
      if (message.type() === "error") this.errors.push(message.text());
    });
    context.on("weberror", (error) => this.errors.push(String(error.error().stack)));
  }

  /** For what the browser itself logs, such as a refused connection. */
  allow(pattern: RegExp): void {
    this.expected.push(pattern);
  }

  unexpected(): string[] {
    return this.errors.filter((error) => !this.expected.some((pattern) => pattern.test(error)));
  }
}

interface Fixtures {
  errors: ErrorWatch;
  /** A page that shares no storage with the others. */
  anotherBrowser: (options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    async ({}, use): Promise<void> => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  errors: [
    async ({ context }, use): Promise<void> => {
      const errors = new ErrorWatch();
      errors.watch(context);
      await use(errors);
      expect(errors.unexpected()).toEqual([]);
    },
    { auto: true },
  ],
  anotherBrowser: async ({ browser, errors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      errors.watch(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };

/** Types a line into the chat and presses Enter. */
export async function say(page: Page, line: string): Promise<void> {
  const input = page.getByTestId("chat-input");
  await input.fill(line);
  await input.press("Enter");
}
