import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../test-results",
  workers: 1,
  timeout: 180_000,
  reporter: [["dot"], ["./table.ts"]],
  // As for a real visitor, the service worker takes part.
  use: { ...tests.use, serviceWorkers: "allow" },
});
