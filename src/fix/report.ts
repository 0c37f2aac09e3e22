import type { Options, Result, Verdict } from "../engine/result";
import type { Program } from "../program/program";

// Every line here refers to the paste. In sentences, `backticks` mark code.

export interface Change {
  rule: string;
  title: string;
  reason: string;
}

/** A corrected snippet, with the completed program that was run to check it. */
export interface Fix extends Program {
  /** The snippet as Python, which is the paste unless intake had to repair it. */
  before: string;
  code: string;
  changes: Change[];
  /** How many tests it passes, which is all of them. */
  tests: number;
  /** What it printed. */
  stdout: string;
  /** A stand-in of ours took part in the run that checked it. */
  usedStandIn: boolean;
  /** How it takes code that can be meant in two ways. */
  reading?: string;
  byAssistant?: true;
}

export type Values = [name: string, repr: string][];

/** "n = 3", or "returns 6". */
export const spellValues = (values: Values): string[] =>
  values.map(([name, repr]) => (name === "returns" || name === "raises" ? `${name} ${repr}` : `${name} = ${repr}`));

/** The first time that one test ran one part. */
export interface Visit {
  test: string;
  passed: boolean;
  inputs: Values;
  outputs: Values;
}

/** A function, or a block of one. */
export interface DiagnosedPart {
  label: string;
  line: number | null;
  endLine: number | null;
  /** How many passing and failing tests ran it. */
  passing: number;
  failing: number;
  /** From 1, the most suspect. Null where no failing test ran it. */
  rank: number | null;
  visits: Visit[];
  parts: DiagnosedPart[];
}

export interface Breakdown {
  passing: number;
  failing: number;
  parts: DiagnosedPart[];
}

export interface FixReport {
  fix: Fix | null;
  /** Fixes that pass the same checks, and do something else. */
  others: Fix[];
  /** Set when the snippet has tests, and some fail. */
  breakdown: Breakdown | null;
  notices: string[];
}

export const NO_FIX: FixReport = { fix: null, others: [], breakdown: null, notices: [] };

/** A reproduced error is mended on the values that give it. */
export function fixTarget({ verdict, reproduction }: Result, options: Options): [Verdict, Options] {
  return reproduction && verdict !== "bug" ? ["bug", { ...options, given: reproduction.given }] : [verdict, options];
}

/** Besides a bug, a loop under test may never end. */
export function mayNeedFix({ verdict, program, limit, reproduction }: Result): boolean {
  if (reproduction) return true;
  if (verdict === "limit") return limit?.kind !== "size" && /^\s*(assert\b|self\.assert|>>> )/m.test(program);
  return verdict === "bug";
}
