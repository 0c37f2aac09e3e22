// npm run bench:scaling [-- SNIPPETS]: time and memory against the length of a paste, its missing names, and a tab's age.

import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { BUILD, runCommand } from "../src/cli/command";
import { UsageError } from "../src/cli/errors";
import { progressBar } from "../src/cli/progress";
import type { Row } from "../src/cli/row";
import { serve } from "../src/cli/server";
import { Tab } from "../src/cli/tab";
import { median, percentile, printMachine, printTable } from "./table";

const LINES = [100, 1000, 10_000];
const MISSING_NAMES = [10, 100];
const REPEATS = 3;

/** Ways to use a missing name, each asking for a different kind of value. */
const USES = [
  (n: number) => `print(count_${n} + 1)`,
  (n: number) => `print(title_${n}.upper())`,
  (n: number) => `print([item for item in items_${n}])`,
  (n: number) => `print(settings_${n}["port"])`,
  (n: number) => `print(measure_${n}(3))`,
];

const use = (n: number) => USES[n % USES.length]?.(n);

/** Lines of arithmetic, with the missing names spread evenly among them. */
function paste(lines: number, names: number): string {
  const gap = lines / names;
  const line = (index: number) =>
    index % gap === gap - 1 ? use(Math.floor(index / gap)) : `total_${index} = ${index} * 2`;
  return `${Array.from({ length: lines }, (_, index) => line(index)).join("\n")}\n`;
}

/** Of all the browser's processes, with shared pages counted once. Only Linux tells. */
async function megabytes(page: Page): Promise<number | string> {
  const browser = page.context().browser();
  if (!browser || process.platform !== "linux") return "n/a";
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const kilobytes = (pid: number) =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1]);
  return Math.round(processInfo.reduce((sum, { id }) => sum + kilobytes(id), 0) / 1024);
}

/** In a new tab that has already completed one snippet. */
async function inTab<T>(url: string, work: (complete: (code: string) => Promise<Row>, page: Page) => Promise<T>) {
  const tab = new Tab(url);
  const complete = (code: string) => tab.complete({ code, options: {} }, 1);
  try {
    const page = await tab.open();
    await complete(paste(5, 5));
    return await work(complete, page);
  } finally {
    await tab.close();
  }
}

async function measureSizes(url: string): Promise<void> {
  const cases = MISSING_NAMES.flatMap((names) => LINES.map((lines) => ({ lines, names })));
  const bar = progressBar(cases.length);
  const table = [];
  for (const { lines, names } of cases) {
    const figures = await inTab(url, async (complete, page) => {
      const rows: Row[] = [];
      while (rows.length < REPEATS) rows.push(await complete(paste(lines, names)));
      const { verdict, steps } = rows[0] as Row;
      return [verdict, steps.length, median(rows.map((row) => row.ms)), await megabytes(page)];
    });
    table.push([lines, names, ...figures]);
    bar.advance();
  }
  bar.clear();
  printTable(
    `By size (median of ${REPEATS})`,
    ["Lines", "Missing names", "Verdict", "Steps", "ms", "Browser MB"],
    table,
  );
}

async function measureAge(url: string, snippets: number): Promise<void> {
  const bar = progressBar(snippets);
  const table: (string | number)[][] = [];
  await inTab(url, async (complete, page) => {
    let rows: Row[] = [];
    for (let done = 1; done <= snippets; done++) {
      rows.push(await complete(`${use(done)}\n${use(done + 1)}\n`));
      bar.advance();
      if (done % Math.ceil(snippets / 10) !== 0 && done !== snippets) continue;
      const times = rows.map((row) => row.ms);
      const running = rows.filter((row) => row.verdict === "runs").length;
      table.push([done, `${running}/${rows.length}`, median(times), percentile(times, 0.9), await megabytes(page)]);
      rows = [];
    }
  });
  bar.clear();
  printTable("In one tab", ["Snippets so far", "Run", "Median ms", "90% ms", "Browser MB"], table);
}

await runCommand(async ([snippets = "1000"]) => {
  if (!/^[1-9]\d*$/.test(snippets)) throw new UsageError("Usage: npm run bench:scaling [-- SNIPPETS]");
  const server = await serve(BUILD, 0);
  try {
    printMachine();
    await measureSizes(server.url);
    await measureAge(server.url, Number(snippets));
  } finally {
    server.close();
  }
});
