#!/usr/bin/env node
import { version } from "../../package.json";
import { type Arguments, HELP, readArguments } from "./arguments";
import { BUILD, runCommand } from "./command";
import { printable, UsageError } from "./errors";
import { explorationReport } from "./explored";
import { isBatch, readInputs } from "./inputs";
import { report } from "./report";
import { serve } from "./server";

/** Drafts and history belong to an origin, so the port should be the same each time. */
const USUAL_PORT = 4173;

// Playwright takes most of a second to load, which serving and --help do not need.
const loadBatch = () => import("./batch");

async function serveApp(port: number | undefined): Promise<void> {
  const { url } = await serve(BUILD, port ?? USUAL_PORT).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    if (port !== undefined) throw new UsageError(`Port ${port} is in use. Choose another, or leave --port out.`);
    return serve(BUILD, 0);
  });
  console.log(`Understudy is at ${url}`);
}

async function printJson(args: Arguments): Promise<void> {
  if (args.files.length === 0) throw new UsageError("--json needs at least one file. See understudy --help.");
  const inputs = await readInputs(args.files);
  const { completeAll } = await loadBatch();
  await completeAll(BUILD, inputs, args, (row, input) => {
    if ("problem" in input) console.error(`understudy: ${printable(input.problem)}`);
    process.stdout.write(`${JSON.stringify({ id: input.id, ...row })}\n`);
  });
}

async function printProgram(args: Arguments): Promise<void> {
  if (args.files.length > 1 || args.files.some(isBatch)) throw new UsageError("More than one snippet needs --json.");
  const inputs = await readInputs(args.files);
  const { completeAll } = await loadBatch();
  await completeAll(BUILD, inputs, args, (row) => {
    const text = row.fix ? `${row.fix.code.trimEnd()}\n` : row.program;
    process.stdout.write(process.stdout.isTTY ? printable(text) : text);
    process.stderr.write(printable(report(row) + explorationReport(row)));
    process.exitCode = row.verdict === "runs" ? 0 : 1;
  });
}

await runCommand(async (words) => {
  const args = readArguments(words);
  if (args.help) process.stdout.write(HELP);
  else if (args.version) console.log(version);
  else if (args.json) await printJson(args);
  else if (args.files.length > 0) await printProgram(args);
  else await serveApp(args.port);
});
