import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/test-browser.ts";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  // These only end a wait for what never comes. A cold start beside the unit tests can be slow.
  timeout: 240_000,
  expect: { timeout: 100_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 1440, height: 900 }, serviceWorkers: "block" },
  webServer: {
    command: "npm run -s understudy -- --port 0",
    // Playwright takes its base URL from the variable that this group names.
    wait: { stdout: /(?<playwright_test_base_url>http:\/\/127\.0\.0\.1:\d+\/)/ },
    // Tests ask no outside host unless they are told of one.
    env: { UNDERSTUDY_PACKAGES: process.env.UNDERSTUDY_PACKAGES || "none" },
    timeout: 300_000,
  },
});
