import type { Page } from "@playwright/test";
import { startServer } from "../support/server.ts";
import { DAILY } from "./support/codes.ts";
import { exportFile } from "./support/progress.ts";
import { button, computerGuesses, hint, log, open, reload, sayAll, verdicts } from "./support/screen.ts";
import { startStaticHost, type Files, type StaticHost } from "./support/static-host.ts";
import { expect, say, test as base } from "./support/test.ts";

const NEXT = "assets/000000000000/";

const test = base.extend<{ host: StaticHost }>({
  serviceWorkers: "allow",
  host: async ({}, use) => {
    const host = await startStaticHost();
    await use(host);
    await host.stop();
  },
});

/** A first visit, long enough for the offline copy to be stored. */
async function visit(page: Page, route: string, site: string): Promise<void> {
  await open(page, route, site);
  await page.clock.runFor(2_000);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 }).toBe("activated");
}

/** The same release as the build would make it had the code changed: in another folder. */
function nextRelease(files: Files): Files {
  const renamed = (text: string): string => text.replaceAll(/assets\/\w+\//g, NEXT).replace(/"version":"\w+"/, '"version":"next"');
  const isEntry = (path: string): boolean => path === "index.html" || path === "sw.js";
  return new Map([...files].map(([path, body]) => [renamed(path), isEntry(path) ? Buffer.from(renamed(body.toString())) : body]));
}

/** Has the browser look for an update now, and returns what became of it. */
function update(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise<ServiceWorker | null>((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
    await registration.update();
    const worker = await found;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker?.state ?? "none";
  });
}

/** Collects the release folders that the page and its workers load code from. */
function watchFolders(page: Page): Set<string> {
  const folders = new Set<string>();
  page.on("request", (request) => {
    for (const folder of request.url().match(/assets\/\w+\//) ?? []) folders.add(folder);
  });
  return folders;
}

async function expectSolverWorks(page: Page): Promise<void> {
  await button(page, "힌트").click();
  await expect(hint(page)).toHaveText(/^힌트: \d{3}/);
}

test("after one visit every local mode works offline, the computer and export included", async ({ page, context }) => {
  const server = await startServer();
  await visit(page, "", server.url).finally(() => server.stop());
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");

  for (const [route, guess] of [["hotseat?seed=1", "179"], ["solo?seed=1", "179"], ["daily", DAILY[0]]] as const) {
    await open(page, `baseball/${route}`, server.url);
    await say(page, `/${guess}`);
    await expect(verdicts(page)).toHaveText([`${guess.length}S0B`]);
  }
  // The clock stands still, so these moves can only come from the worker.
  await open(page, "baseball/computer?level=best&seed=1", server.url);
  await say(page, "/234");
  await computerGuesses(page, 2);
  await open(page, "mukjjippa/computer?level=best", server.url);
  await say(page, "바위");
  await expect(log(page)).toContainText("게스트 바위 : 컴퓨터");

  await open(page, "", server.url);
  await button(page, "통계").click();
  expect((await exportFile(page)).text).toContain('"mode": "daily"');
});

test("under a sub-path the site asks for nothing outside it, is installable and works offline", async ({ page, context, host }) => {
  const outside: string[] = [];
  context.on("request", (request) => {
    if (request.url().startsWith("http") && !request.url().startsWith(host.url)) outside.push(request.url());
  });
  await visit(page, "baseball/solo?seed=1", host.url);
  const { data = "", url, errors } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  const manifest = JSON.parse(data) as { start_url: string; display: string; icons: { src: string; sizes: string }[] };
  expect([errors, manifest.display, new URL(manifest.start_url, url).href]).toEqual([[], "standalone", host.url]);
  expect(manifest.icons.filter(({ src }) => host.files.has(src)).map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));

  await host.stop();
  await open(page, "baseball/solo?seed=1", `${host.url}index.html?from=messenger`);
  await expectSolverWorks(page);
  expect(outside).toEqual([]);
});

test("an update leaves an open round on its own release, and the next load is all new", async ({ page, host }) => {
  const folders = watchFolders(page);
  await visit(page, "baseball/solo?seed=1", host.url);
  await say(page, "/197");
  await page.getByTestId("chat-input").fill("/17");
  const [old] = folders;

  host.files = nextRelease(host.files);
  expect(await update(page)).toBe("activated");
  // A reload would have lost the draft.
  await expect(page.getByTestId("chat-input")).toHaveValue("/17");
  await sayAll(page, "/178");
  // The solver is first fetched now, when the host no longer has its release.
  await expectSolverWorks(page);
  expect([...folders]).toEqual([old]);

  folders.clear();
  await reload(page);
  await expect(verdicts(page)).toHaveText(["1S2B", "2S0B"]);
  await expectSolverWorks(page);
  expect([...folders]).toEqual([NEXT]);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/ next$/)]);
});

test("a release that is half uploaded is passed over", async ({ page, host, errors }) => {
  errors.allow(/is not from release next|404/);
  await visit(page, "baseball/solo?seed=1", host.url);
  host.files = new Map([...nextRelease(host.files)].filter(([path]) => !path.endsWith("solver_bg.wasm")));
  expect(await update(page)).toBe("redundant");

  const folders = watchFolders(page);
  await reload(page);
  await expectSolverWorks(page);
  expect([...folders]).toEqual([expect.not.stringContaining(NEXT)]);
});
