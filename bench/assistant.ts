// npm run bench:assistant -- --assistant URL [--model NAME] FILE.jsonl...

import { readArguments } from "../src/cli/arguments";
import { completeAll } from "../src/cli/batch";
import { BUILD, runCommand } from "../src/cli/command";
import { printable, UsageError } from "../src/cli/errors";
import { readInputs } from "../src/cli/inputs";
import { printMachine, printTable } from "./table";

await runCommand(async (words) => {
  const args = readArguments(["--fix", ...words]);
  if (!args.options.assistant || args.files.length === 0) {
    throw new UsageError("Usage: npm run bench:assistant -- --assistant URL [--model NAME] FILE.jsonl...");
  }
  const inputs = await readInputs(args.files);
  const table: (string | number)[][] = [];
  await completeAll(BUILD, inputs, args, ({ assistant, verdict, steps, fix }, { id }) => {
    if (!assistant) return;
    const added = [...steps, ...(fix?.changes ?? [])].filter(({ rule }) => rule.startsWith("assistant-"));
    console.error(printable(`${id}: ${assistant.summary} ${added.map(({ title }) => title).join("; ")}`));
    const rules = [...new Set(added.map(({ rule }) => rule))].join(", ") || "nothing";
    table.push([printable(String(id)), assistant.before, verdict, assistant.questions ?? "failed", rules]);
  });
  printMachine();
  const title = `The ${table.length} of ${inputs.length} snippets that were left for the assistant`;
  printTable(title, ["Snippet", "Before", "After", "Questions", "Added"], table);
});
