// npm run bench:visits [-- ROUNDS]: the time from opening a link to its output, on a first and a return visit, against bare Pyodide.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { info } from "pyodide/pyodide-lock.json";
import { CHROMIUM_FLAGS, findChromium } from "../src/cli/chromium";
import { BUILD, runCommand } from "../src/cli/command";
import { UsageError } from "../src/cli/errors";
import { type ProgressBar, progressBar } from "../src/cli/progress";
import { serve } from "../src/cli/server";
import { NO_PINS } from "../src/engine/result";
import { packageSource } from "../src/sandbox/package-server";
import { encodeLink } from "../src/session/link";
import { median, printMachine, printTable } from "./table";

const timeout = 180_000;

interface Case {
  name: string;
  paste: string;
  /** What appears in Output when it is done. */
  shown: string;
  packages: string[];
}

const TABLE = 'import pandas as pd\ndf = pd.DataFrame({"a": [1, 2]})\n';
const CASES: Case[] = [
  { name: "A plain snippet", paste: "print(math.sqrt(49))\n", shown: ".stdout", packages: [] },
  { name: "pandas", paste: `${TABLE}df\n`, shown: "table", packages: ["pandas"] },
  {
    name: "pandas with a plot",
    paste: `${TABLE}import matplotlib.pyplot as plt\ndf.plot()\nplt.show()\n`,
    shown: "img",
    packages: ["pandas", "matplotlib"],
  },
];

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

/** Runs in the page. */
async function isStored(key: string): Promise<boolean> {
  const done = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open("understudy-python"));
  const count = await done(database.transaction("snapshots").objectStore("snapshots").count(key));
  database.close();
  return count > 0;
}

/** Runs in the page. Polling from outside would load Playwright's own script there, and be timed with the app. */
function announce(selector: string): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    console.log(`shown ${performance.now()}`);
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}

const app =
  (url: string, { paste, shown, packages }: Case) =>
  async (page: Page) => {
    await page.addInitScript(announce, `.output ${shown}`);
    const announced = page.waitForEvent("console", { timeout, predicate: (said) => said.text().startsWith("shown ") });
    await page.goto(url + encodeLink({ paste, pins: NO_PINS }), { waitUntil: "commit" });
    const ms = Number((await announced).text().split(" ")[1]);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout, polling: 250 });
    for (const began = Date.now(); !(await page.evaluate(isStored, packages.length ? "images" : "latest")); ) {
      if (Date.now() - began > timeout) throw new Error("The page stored nothing for the next visit.");
      await page.waitForTimeout(500);
    }
    return ms;
  };

/** From navigation to the end of the imports, in an empty page. `url` serves Pyodide as published, not the build's copy. */
const bare = (url: string, packages: string[]) => async (page: Page) => {
  await page.goto(`${url}runtime/package-source.json`);
  const folder = new URL(packageSource().address.packages ?? "", page.url());
  const lock = packages.length
    ? { lockFileURL: `${folder}pyodide-lock.json` }
    : { lockFileContents: { info, packages: {} } };
  const imports = packages.map((name) => `import ${name === "matplotlib" ? "matplotlib.pyplot" : name}`).join("\n");
  return page.evaluate(`(async () => {
    const { loadPyodide } = await import("${url}pyodide.mjs");
    const pyodide = await loadPyodide(${JSON.stringify({ ...lock, packageBaseUrl: folder })});
    await pyodide.loadPackage(${JSON.stringify(packages)});
    pyodide.runPython(${JSON.stringify(imports)});
    return performance.now();
  })()`) as Promise<number>;
};

async function visits(count: number, measure: (page: Page) => Promise<number>, bar: ProgressBar): Promise<number[]> {
  const profile = mkdtempSync(join(tmpdir(), "understudy-"));
  const times: number[] = [];
  try {
    while (times.length < count) times.push(await visit(profile, measure).finally(bar.advance));
    return times;
  } finally {
    rmSync(profile, { recursive: true, force: true });
  }
}

await runCommand(async ([rounds = "5"]) => {
  if (!/^[1-9]\d*$/.test(rounds)) throw new UsageError("Usage: npm run bench:visits [-- ROUNDS]");
  const cases = CASES.filter(({ packages }) => !packages.length || packageSource().address.packages);
  const server = await serve(BUILD, 0);
  const published = await serve(join(BUILD, "../node_modules/pyodide"), 0);
  // For each case and round: bare Pyodide, a first visit and a return visit.
  const times = cases.map((): number[][] => []);
  const bar = progressBar(3 * cases.length * Number(rounds));
  try {
    for (let round = 0; round < Number(rounds); round++) {
      for (const [index, one] of cases.entries()) {
        const alone = await visits(1, bare(published.url, one.packages), bar);
        times[index]?.push([...alone, ...(await visits(2, app(server.url, one), bar))]);
      }
    }
  } finally {
    bar.clear();
    server.close();
    published.close();
  }
  // Each round has its own unit, as a machine's speed drifts.
  const starts = (times[0] ?? []).map(([alone]) => alone as number);
  const cell = (rounds: number[][], column: number) => {
    const all = rounds.map((round) => round[column] as number);
    const inStarts = all.map((ms, round) => ms / (starts[round] as number));
    return `${Math.round(median(all))} (${median(inStarts).toFixed(2)})`;
  };
  printMachine();
  printTable(
    `From navigation to the output, in ms and in bare Pyodide starts (loopback address, median of ${rounds})`,
    ["Link", "Bare Pyodide with its imports", "First visit", "Return visit"],
    cases.map(({ name }, row) => [name, ...[0, 1, 2].map((column) => cell(times[row] ?? [], column))]),
  );
});
