import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: ".",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Slow scenarios wait out real deadlines, or need Firefox and other servers.
  grepInvert: process.env.HANPAN_SLOW ? [] : /@slow/,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 360, height: 640 },
    locale: "ko-KR",
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.HANPAN_CHROMIUM },
  },
});
