import { defineConfig } from "@playwright/test";

// Noticing a lost link takes 8 seconds by design, so online tests are given longer.
const online = { timeout: 120_000, expect: { timeout: 25_000 } };
const FIREWALL = "online/firewall.spec.ts";

export default defineConfig({
  testDir: ".",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Real sockets and timers can stall on a shared machine. A retried test is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  // Slow scenarios wait out real deadlines, or need Firefox, WebKit and other servers.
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
  projects: [
    { name: "local", testIgnore: ["online/**", "webkit/**"] },
    { name: "online", testMatch: "online/*.spec.ts", testIgnore: FIREWALL, ...online },
    { name: "webkit", testMatch: "webkit/*.spec.ts", ...online },
    // Its rules hold for the whole namespace, so it runs last and alone. `--no-deps` runs only it.
    { name: "firewall", testMatch: FIREWALL, workers: 1, dependencies: ["local", "online", "webkit"], ...online },
  ],
});
