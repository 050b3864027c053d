import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

export default defineConfig({ ...tests, testMatch: "record.ts", outputDir: "../test-results" });
