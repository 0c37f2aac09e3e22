import type { Context } from "../program/context";
import { listed } from "../values/describe";
import type { ShownError, Verdict } from "./result";
import type { Limit } from "./runner";

function tally({ imports, oldNames, supplies, files, reads }: Context): string {
  const count = (...roles: string[]) => supplies.filter(({ role }) => roles.includes(role)).length;
  const counts: [number, string][] = [
    [Object.keys(imports).length, "import"],
    [Object.keys(oldNames).length, "old name"],
    [count("module"), "stand-in module"],
    [count("file") + files.length, "file"],
    [count("name", "base", "environment", "arguments"), "value"],
    [reads.length, "answer"],
    [count("reply", "replacement"), "made-up response"],
  ];
  return listed(counts.filter(([n]) => n).map(([n, noun]) => `${n} ${noun}${n > 1 ? "s" : ""}`));
}

function limitReached({ kind, line }: Limit, seconds: number): string {
  const where = line ? ` on line ${line}` : "";
  return {
    time: `It was still running${where} after ${seconds} s.`,
    memory: `It asked for more than 1 GB of memory${where}.`,
    output: `It printed more than 1 MB${where}.`,
    stack: `It recursed too deeply for Python's own stack${where}.`,
    crash: `It brought Python down${where}. A fresh one has been started.`,
    files: `It wrote more than 256 MB of files${where}.`,
    size: "The program is too large to run.",
  }[kind];
}

/** The verdict in a sentence. */
export function summarise(
  verdict: Verdict,
  facts: {
    context: Context;
    repairs: number;
    leftOut: string;
    error: ShownError | null;
    limit: Limit | null;
    timeLimitMs: number;
  },
): string {
  const { context, repairs, leftOut, error, limit } = facts;
  if (limit) return limitReached(limit, facts.timeLimitMs / 1000);
  if (verdict !== "runs")
    return `${error?.type}${error?.span ? ` on line ${error.span.line}` : ""}${verdict === "bug" ? ", by the snippet's own doing." : ", which we could not get past."}`;
  const supplied = tally(context);
  const wrapped = Object.keys(context.wrapper).length ? "Wrapped the fragment. " : "";
  const changes = [
    repairs > 0 && `The paste took ${repairs} repair${repairs > 1 ? "s" : ""} to become Python.`,
    leftOut && `You left out ${leftOut}, where the bug still is.`,
  ];
  const lines = changes.filter(Boolean).join(" ") || "Your lines are unchanged.";
  return `${wrapped}${supplied ? `Supplied ${supplied}.` : "Nothing was missing."} ${lines}`;
}
