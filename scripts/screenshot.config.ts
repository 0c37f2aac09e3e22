import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

/** Runs screenshot.ts against the same server and browser as the tests. */
export default defineConfig({ ...tests, testDir: ".", testMatch: "screenshot.ts", outputDir: "../test-results" });
