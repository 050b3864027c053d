import { readFileSync } from "node:fs";
import { fromCheckout } from "../support/server.ts";
import { DAILY } from "./support/codes.ts";
import { COUNTED, COUNTED_TITLE, expectFigures, exportFile, guestWinsIn, importFile, openStatistics, stored } from "./support/progress.ts";
import { button, open, reload, verdicts } from "./support/screen.ts";
import { expect, freeze, NOON, say, test } from "./support/test.ts";

const FILE = readFileSync(fromCheckout("tests/stored/version-1/export.json"), "utf8");
const report = (added: number, known: number): string => `기록 ${added}개를 가져왔어요. ${known}개는 이미 있었어요.`;

test("a file moves results, settings and today's puzzle to another device, and counts nothing twice", async ({ page, anotherBrowser }) => {
  await open(page, COUNTED);
  await guestWinsIn(page, 2);
  await open(page, "baseball/daily");
  await say(page, "/6208");
  await open(page, "");
  await button(page, "설정").click();
  await button(page, "어둡게").click();
  await openStatistics(page);
  const { name, text } = await exportFile(page);
  expect(name).toBe("hanpan-2026-03-01.json");
  await expect(await importFile(page, text)).toHaveText(report(0, 1));

  const device = await anotherBrowser({ timezoneId: "Asia/Seoul" });
  await freeze(device, NOON);
  await open(device, COUNTED);
  await guestWinsIn(device, 1);
  await openStatistics(device);
  await expect(await importFile(device, text)).toHaveText(report(1, 0));
  await expect(await importFile(device, text)).toHaveText(report(0, 1));
  await expectFigures(device, COUNTED_TITLE, { played: 2, won: 2, streak: 2, best: 2 });
  await expect(device.locator("html")).toHaveAttribute("data-theme", "dark");
  await open(device, "baseball/daily");
  await expect(verdicts(device)).toHaveText(["2S2B"]);
});

test("a day's puzzle counts once, though it was played on two devices", async ({ page, anotherBrowser }) => {
  await open(page, "baseball/daily");
  await say(page, `/${DAILY[0]}`);
  await openStatistics(page);
  const { text } = await exportFile(page);

  const device = await anotherBrowser({ timezoneId: "Asia/Seoul" });
  await freeze(device, NOON);
  await open(device, "baseball/daily");
  await say(device, "/1345");
  await openStatistics(device);
  await importFile(device, text);
  await open(device, "baseball/daily");
  await say(device, "/기권");
  await openStatistics(device);
  await expectFigures(device, "오늘의 문제", { played: 1, won: 1, streak: 1, best: 1 });
});

test("the file is read the same however an editor saved it", async ({ page }) => {
  const indented = (indent: string): string => JSON.stringify(JSON.parse(FILE), null, indent);
  const forms = {
    "byte-order mark": `\uFEFF${FILE}`,
    CRLF: FILE.replaceAll("\n", "\r\n"),
    tabs: indented("\t"),
    "one line": indented(""),
    "UTF-16 LE": Buffer.from(`\uFEFF${FILE}`, "utf16le"),
    "UTF-16 BE": Buffer.from(`\uFEFF${FILE}`, "utf16le").swap16(),
  };
  await openStatistics(page);
  await importFile(page, FILE);
  const expected = await stored(page);
  expect(expected["hanpan.settings"]).toContain("민준");
  for (const [form, contents] of Object.entries(forms)) {
    await page.evaluate(() => localStorage.clear());
    await expect(await importFile(page, contents), form).toHaveText(report(4, 0));
    expect(await stored(page), form).toEqual(expected);
  }
});

test("a wrong or oversized file is refused with its cause, and changes nothing", async ({ page }) => {
  const files: [string | Buffer, string][] = [
    ["", "파일이 비어 있거나"],
    [readFileSync(fromCheckout("site/icon-192.png")), "JSON 파일이 아니거나"],
    ['{"name": "package"}', "한판에서 내보낸 파일이 아니에요."],
    [FILE.slice(0, FILE.length / 2), "중간에 잘렸어요."],
    ["null", "한판에서 내보낸 파일이 아니에요."],
    [FILE.replace('"version": 1', '"version": 2'), "더 최신 버전에서 내보낸 파일이에요."],
    // The last result, so that good ones come before it.
    [FILE.replace(/(.*"finish": )"\w+"/s, '$1"triumph"'), "results[3].finish 값이 잘못됐어요."],
    [FILE + " ".repeat(20_000_000), "20MB까지"],
  ];
  await open(page, COUNTED);
  await guestWinsIn(page, 1);
  await openStatistics(page);
  const before = await stored(page);
  for (const [contents, cause] of files) {
    const said = await importFile(page, contents);
    await expect(said).toContainText(cause);
    await expect(said).toContainText("기존 기록은 그대로예요.");
  }
  await reload(page);
  expect(await stored(page)).toEqual(before);
});

test("an import that cannot be loaded says so, and works once the network is back", async ({ page, context, errors }) => {
  errors.allow(/Failed to load resource/);
  await openStatistics(page);
  await context.route("**/backup*", (route) => route.abort());
  await expect(await importFile(page, FILE)).toContainText("필요한 파일을 불러오지 못했어요.");
  expect(await stored(page)).toEqual({});
  await context.unrouteAll();
  await reload(page);
  await button(page, "통계").click();
  await expect(await importFile(page, FILE)).toHaveText(report(4, 0));
});

test("where no file can be chosen, the export is taken as pasted text", async ({ page }) => {
  await openStatistics(page);
  await page.getByText("파일 대신 글로 받았다면").click();
  await page.getByLabel("받은 글을 붙여 넣으세요").fill(FILE);
  await button(page, "불러오기").click();
  const { results } = JSON.parse(FILE) as { results: unknown[] };
  await expect(page.getByTestId("import-report")).toHaveText(report(results.length, 0));
});
