import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

/** Runs screenshot.ts against the same server and browser as the tests. */
export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "screenshot.ts",
  timeout: 600_000,
  expect: { timeout: 300_000 },
  outputDir: "../test-results",
});
