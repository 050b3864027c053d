import { startServer } from "../support/server.ts";
import { DAILY } from "./support/codes.ts";
import { expectSolverWorks, test, visit } from "./support/offline.ts";
import { exportFile } from "./support/progress.ts";
import { button, computerGuesses, log, open, verdicts } from "./support/screen.ts";
import { expect, say } from "./support/test.ts";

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
  await expect(log(page)).toContainText("나: 바위 · 컴퓨터");

  await open(page, "", server.url);
  await button(page, "통계").click();
  expect((await exportFile(page)).text).toContain('"mode":"daily"');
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

test("the page is stored although the server has rewritten its preview address", async ({ page }) => {
  const server = await startServer({ flags: ["--public-url", "https://hanpan.example.org/"] });
  await visit(page, "", server.url).finally(() => server.stop());
  await open(page, "baseball/solo?seed=1", server.url);
  await expect(page.locator("meta[property='og:image']")).toHaveAttribute("content", "https://hanpan.example.org/preview.png");
});

test("a host's own config.json is no obstacle, and each edit of it is seen at once", async ({ page, host }) => {
  host.files.set("config.json", Buffer.from('{"signal":""}'));
  await visit(page, "", host.url);
  const config = (): Promise<string> => page.evaluate(async () => (await fetch("config.json")).text());
  expect(await config()).toBe('{"signal":""}');
  host.files.set("config.json", Buffer.from("{}"));
  expect(await config()).toBe("{}");
});
