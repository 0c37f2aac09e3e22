import type { Context } from "../program/context";
import { givenBy } from "../values/constraint";
import { listed } from "../values/describe";
import type { Supply } from "../values/supply";
import { standInName, standInsOf } from "./basis";
import type { Pins, ShownError, Verdict } from "./result";

import type { Limit } from "./runner";

const isPinned = (supply: Supply) => givenBy(supply) === "pin";

function tally({ imports, oldNames, supplies, setUps, files, reads }: Context, pins: Pins): string {
  const isOwnReply = pins.files.some(({ isReply }) => isReply);
  const count = (...roles: string[]) =>
    supplies.filter((supply) => roles.includes(supply.role) && !givenBy(supply)).length;
  const counts: [number, string][] = [
    [Object.keys(imports).length, "import"],
    [Object.keys(oldNames).length, "old name"],
    [setUps.filter(({ place }) => place !== "last").length, "set-up step"],
    [setUps.filter(({ id }) => id.startsWith("request:")).length, "request"],
    [count("module"), "stand-in module"],
    [count("file") + files.filter((file) => !pins.files.includes(file)).length, "file"],
    [count("name", "base", "environment", "arguments"), "value"],
    [reads.length, "answer"],
    [count("replacement") + (isOwnReply ? 0 : count("reply")), "made-up response"],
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

const atMost = (count: number, items: string[]) =>
  items.length > count + 1 ? [...items.slice(0, count), `${items.length - count} more`] : items;

/** Names the stand-ins, and the lines whose output comes from them. */
function caveat(context: Context, lines: number[]): string {
  const names = standInsOf(context).map(standInName);
  const written = context.setUps.flatMap(({ trust, defines = [] }) => (trust === "stand-in" ? defines : []));
  const ours = listed(
    atMost(
      3,
      written.map((name) => `\`${name}\``),
    ),
  );
  if (!names.length)
    return (
      ours &&
      `Ran for real, but we wrote ${ours} from the way that the code uses ${written.length > 1 ? "them" : "it"}. `
    );
  const subject = `${listed(atMost(3, names))} ${names.length > 1 ? "are stand-ins" : "is a stand-in"}`;
  if (!lines.length) return `Ran, but ${subject}, and did no real work. `;
  return `Ran, but ${subject}, so the output on line${lines.length > 1 ? "s" : ""} ${listed(atMost(5, lines.map(String)))} means nothing. `;
}

/** The verdict in a sentence. */
export function summarise(
  verdict: Verdict,
  facts: {
    context: Context;
    pins: Pins;
    /** The lines that show what a stand-in gave. */
    fakedLines: number[];
    strict?: boolean;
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
  if (facts.strict && !leftOut) return "It ran as it stands, with nothing supplied or repaired.";
  const supplied = tally(context, facts.pins);
  const wrapped = Object.keys(context.wrapper).length ? "Wrapped the fragment. " : "";
  const changes = [
    repairs > 0 && `The paste took ${repairs} repair${repairs > 1 ? "s" : ""} to become Python.`,
    leftOut && `You left out ${leftOut}, where the bug still is.`,
  ];
  const lines = changes.filter(Boolean).join(" ") || "Your lines are unchanged.";
  const pinned = context.supplies.some(isPinned) || facts.pins.files.length > 0 || facts.pins.stdin !== null;
  const isShown = context.supplies.some((supply) => givenBy(supply) === "post") || context.stdin !== facts.pins.stdin;
  const nothing = pinned ? "With your pins, nothing was missing." : `Nothing ${isShown ? "else " : ""}was missing.`;
  return `${caveat(context, facts.fakedLines)}${wrapped}${supplied ? `Supplied ${supplied}.` : nothing} ${lines}`;
}
