import { readArguments } from "../src/cli/arguments";
import { completeAll } from "../src/cli/batch";
import { BUILD, runCommand } from "../src/cli/command";
import { UsageError } from "../src/cli/errors";
import { readInputs } from "../src/cli/inputs";
import type { Row } from "../src/cli/row";
import { printChecked } from "./cpython/check";
import { openSandbox } from "./cpython/sandbox";
import { percent, percentile, printMachine, printTable } from "./table";

const USAGE =
  "Usage: npm run bench -- [--check ENVIRONMENT] [--explore] [--fix] [--jobs N] [--typing HOW] FILE.jsonl...";
const VERDICTS = ["runs", "bug", "stuck", "limit", "not-python"];

function printVerdicts(rows: Row[]): void {
  const counts = VERDICTS.map((verdict) => {
    const count = rows.filter((row) => row.verdict === verdict).length;
    return [verdict, count, percent(count, rows.length)];
  });
  printTable(`Verdicts of ${rows.length} snippets`, ["Verdict", "Snippets", "Share"], counts);
}

function printCoverage(rows: Row[]): void {
  const table = (["statements", "branches"] as const).map((kind) => {
    const counts = rows.flatMap(({ coverage }) => (coverage?.[kind][1] ? [coverage[kind]] : []));
    const shares = counts.reduce((sum, [reached, total]) => sum + reached / total, 0);
    return [kind, counts.length, percent(shares, counts.length)];
  });
  printTable("Coverage of the snippets' own lines", ["Of", "Snippets with any", "Mean"], table);
}

/** Table 5 of the Incompleter paper: p-exec counts all of a rule's steps, and f-exec those in snippets that run. */
function printRules(rows: Row[]): void {
  const steps = rows.flatMap((row) => row.steps.map((step) => ({ ...step, row })));
  const table = [...new Set(steps.map((step) => step.rule))].map((rule) => {
    const uses = steps.filter((step) => step.rule === rule);
    const full = uses.filter((step) => step.row.verdict === "runs");
    const snippets = new Set(uses.map((step) => step.row)).size;
    return [rule, uses[0]?.stage ?? "", uses.length, full.length, snippets] as const;
  });
  table.sort((a, b) => b[3] - a[3] || b[2] - a[2]);
  printTable(
    "Each rule's contribution",
    ["Rule", "Stage", "p-exec", "f-exec", "Snippets"],
    table.map((row) => [...row]),
  );
}

function printSpread(rows: Row[], seconds: number): void {
  const spread = (name: string, values: number[]) => [
    name,
    ...[0.5, 0.9, 0.99, 1].map((share) => percentile(values, share)),
  ];
  printTable(
    `Time and size (${seconds.toFixed(1)} s in all, with start-up and downloads)`,
    ["Of a snippet", "Median", "90%", "99%", "Most"],
    [
      spread(
        "ms",
        rows.map((row) => row.ms),
      ),
      spread(
        "steps",
        rows.map((row) => row.steps.length),
      ),
      spread(
        "characters of link",
        rows.flatMap((row) => row.link?.length ?? []),
      ),
    ],
  );
}

await runCommand(async (words) => {
  const at = words.indexOf("--check");
  const args = readArguments(at < 0 ? words : words.toSpliced(at, 2));
  if (args.files.length === 0) throw new UsageError(USAGE);
  const observe = at < 0 ? undefined : await openSandbox(words[at + 1] ?? "");
  const results: { code: string; row: Row }[] = [];
  const start = performance.now();
  await completeAll(BUILD, await readInputs(args.files), args, (row, input) =>
    results.push({ code: "code" in input ? input.code : "", row }),
  );
  const rows = results.map(({ row }) => row);
  printMachine();
  printVerdicts(rows);
  printCoverage(rows);
  printRules(rows);
  printSpread(rows, (performance.now() - start) / 1000);
  if (observe) await printChecked(results, args.files, observe);
});
