// npm run bench:visits [-- ROUNDS]: the time to the first verdict on a first and a second visit, against bare Pyodide.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { CHROMIUM_FLAGS, findChromium } from "../src/cli/chromium";
import { BUILD, runCommand } from "../src/cli/command";
import { UsageError } from "../src/cli/errors";
import { type ProgressBar, progressBar } from "../src/cli/progress";
import { serve } from "../src/cli/server";
import { median, printMachine, printTable } from "./table";

const timeout = 180_000;

/** Each visit starts a new browser, so that only what is on disk carries over. */
async function visit(profile: string, measure: (page: Page) => Promise<number>): Promise<number> {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    args: CHROMIUM_FLAGS,
  });
  try {
    const page = await context.newPage();
    // The browser's own start-up would otherwise compete with the page.
    await page.waitForTimeout(2000);
    return await measure(page);
  } finally {
    await context.close();
  }
}

const app = (url: string) => async (page: Page) => {
  await page.goto(url, { waitUntil: "commit" });
  const shown = () => document.querySelector("[data-verdict]") && performance.now();
  const ms = await (await page.waitForFunction(shown, null, { timeout, polling: 10 })).jsonValue();
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout, polling: 250 });
  // Lets the page finish storing Python's snapshot.
  await page.waitForTimeout(3000);
  return ms as number;
};

/** From navigation to the first statement, in an empty page. */
const bare = (url: string) => async (page: Page) => {
  await page.goto(`${url}package.json`);
  return page.evaluate(`import("./pyodide.mjs")
    .then((module) => module.loadPyodide())
    .then((pyodide) => pyodide.runPython("1") && performance.now())`) as Promise<number>;
};

async function twice(measure: (page: Page) => Promise<number>, bar: ProgressBar): Promise<number[]> {
  const profile = mkdtempSync(join(tmpdir(), "understudy-"));
  try {
    return [await visit(profile, measure).finally(bar.advance), await visit(profile, measure).finally(bar.advance)];
  } finally {
    rmSync(profile, { recursive: true, force: true });
  }
}

await runCommand(async ([rounds = "5"]) => {
  if (!/^[1-9]\d*$/.test(rounds)) throw new UsageError("Usage: npm run bench:visits [-- ROUNDS]");
  const [ours, pyodide] = [await serve(BUILD, 0), await serve(join(BUILD, "../node_modules/pyodide"), 0)];
  const times: number[][] = [];
  const bar = progressBar(4 * Number(rounds));
  try {
    while (times.length < Number(rounds))
      times.push([...(await twice(bare(pyodide.url), bar)), ...(await twice(app(ours.url), bar))]);
  } finally {
    bar.clear();
    ours.close();
    pyodide.close();
  }
  const names = [
    "Bare Pyodide, first visit",
    "Bare Pyodide, second visit",
    "First verdict, first visit",
    "First verdict, second visit",
  ];
  const medians = names.map((_, column) => median(times.map((round) => round[column] as number)));
  printMachine();
  printTable(
    `Visits over the loopback address (median of ${rounds})`,
    ["From navigation to", "ms", "Against bare Pyodide's first visit"],
    medians.map((ms, row) => [names[row] as string, Math.round(ms), (ms / (medians[0] as number)).toFixed(2)]),
  );
});
