import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

// No browser takes part: these run the scripts. Those that build share dist/, hence one worker.
export default defineConfig({
  testMatch: "*.setup.ts",
  outputDir: "../test-results/setup",
  workers: 1,
  forbidOnly: tests.forbidOnly,
  grepInvert: tests.grepInvert,
  timeout: 60_000,
  reporter: "list",
});
