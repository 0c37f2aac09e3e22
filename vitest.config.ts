import { realpathSync } from "node:fs";
import { playwright } from "@vitest/browser-playwright";
import { defineConfig, mergeConfig } from "vitest/config";
import { launchOptions } from "./scripts/test-browser.ts";
import { TestOrder } from "./scripts/test-order.ts";
import viteConfig from "./vite.config.ts";

// Tests ask no outside host unless they are told of one.
process.env.UNDERSTUDY_PACKAGES ||= "none";

export default mergeConfig(
  viteConfig,
  defineConfig({
    server: { fs: { allow: [".", realpathSync("node_modules")] } },
    // A dependency that Vite finds late reloads the page in the middle of a test.
    optimizeDeps: {
      include: [
        "comlink",
        "diff",
        "fast-check",
        "fflate",
        "iconv-lite",
        "idb",
        "papaparse",
        "randexp",
        "react",
        "react-dom/client",
        "web-tree-sitter",
        "zod",
        "zod/mini",
        "zustand",
      ],
    },
    test: {
      include: ["{src,rules,scripts}/**/*.test.{ts,tsx}"],
      testTimeout: 120_000,
      hookTimeout: 120_000,
      // All files share one page, and so one Python.
      isolate: false,
      fileParallelism: false,
      sequence: { sequencer: TestOrder },
      browser: {
        enabled: true,
        headless: true,
        screenshotFailures: false,
        connectTimeout: 180_000,
        provider: playwright({ launchOptions }),
        instances: [{ browser: "chromium" }],
      },
    },
  }),
);
