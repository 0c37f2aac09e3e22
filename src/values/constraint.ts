import type { Span } from "../python/span";
import { type Literal, type Shape, scalar, typeOf } from "./shape";

/** From a value to one of its parts: ".name", "[]", "()", or any other step of a `Usage`. */
export type Step = string;

/** Strongest first. A pin and the post are given; the rest are ours, from a declaration, a run, a use or a guess. */
export const ORIGINS = ["pin", "post", "signature", "run", "use", "model"] as const;
export type Origin = (typeof ORIGINS)[number];

export type Relation = "==" | "!=" | "<" | "<=" | ">" | ">=";
export type Comparison = { kind: "compare"; op: Relation; bound: Literal };

/** Says what a value is, so a later one takes its place. */
export type Identity =
  | { kind: "type"; type: string }
  /** `type` is for a literal that stands for another type: bytes, a float, a date. */
  | { kind: "value"; value: Literal; type?: string }
  | { kind: "code"; code: string; type?: string }
  | { kind: "shape"; shape: Shape };

export type Requirement =
  | Identity
  | Comparison
  | { kind: "size" | "min-size"; size: number }
  /** How many columns a table has. */
  | { kind: "width"; width: number }
  | { kind: "dimensions"; dimensions: number[] }
  /** `item in value`: a key, a column, an item or a piece of text. */
  | { kind: "has" | "lacks"; item: Literal }
  | { kind: "member"; name: string }
  /** A function raises this expression. */
  | { kind: "raises"; error: string }
  /** Sibling sequences differ in length. */
  | { kind: "ragged" }
  /** A table's rows are labelled by date. */
  | { kind: "dated" }
  | { kind: "dtype"; dtype: string }
  /** A database has this table. */
  | { kind: "table"; name: string }
  /** The literals that are made at the site, in their order, are these: the items of a list, the cells of a column. */
  | { kind: "samples"; values: Literal[] }
  /** Ordinary values, here and inside, are taken from further along their lists. */
  | { kind: "shift"; by: number }
  /** The expression here holds the value, though the syntax does not show it. */
  | { kind: "seen-at"; span: Span };

/** Something that one part of a supply must satisfy. The empty path is the whole. */
export type Constraint = Requirement & { path: Step[]; origin: Origin };

export const types = (...all: string[]): Requirement[] => all.map((type) => ({ kind: "type", type }));
export const values = (all: Literal[], type?: string): Requirement[] =>
  all.map((value) => ({ kind: "value", value, type }));
export const sizes = (...all: number[]): Requirement[] => all.map((size) => ({ kind: "size", size }));
export const members = (...all: string[]): Requirement[] => all.map((name) => ({ kind: "member", name }));

export const onWhole = (origin: Origin, ...requirements: Requirement[]): Constraint[] =>
  requirements.map((requirement) => ({ ...requirement, path: [], origin }));

export const isWithin = (path: Step[], outer: Step[]): boolean => outer.every((step, i) => path[i] === step);
export const isSamePath = (a: Step[], b: Step[]): boolean => a.length === b.length && isWithin(a, b);

export const isIdentity = <T extends Requirement>(one: T): one is T & Identity =>
  ["type", "value", "code", "shape"].includes(one.kind);

export function typeIn(identity: Identity): string | undefined {
  if (identity.kind === "shape") return typeOf(identity.shape) ?? undefined;
  return identity.type ?? (identity.kind === "value" ? scalar(identity.value).type : undefined);
}

const strength = ({ origin }: Constraint): number => -ORIGINS.indexOf(origin);

/** Whether the user or the post says what this part is. Nothing of ours changes it then. */
export function givenBy({ constraints }: { constraints: Constraint[] }, path: Step[] = []): "pin" | "post" | undefined {
  const origins = constraints.filter((one) => isIdentity(one) && isWithin(path, one.path)).map(({ origin }) => origin);
  return (["pin", "post"] as const).find((origin) => origins.includes(origin));
}

/** Whether the value itself is given, and not only its type. Nothing in it is made up. */
export const isReal = ({ constraints }: { constraints: Constraint[] }): boolean =>
  givenBy({ constraints: constraints.filter(({ kind }) => kind !== "type") }) !== undefined;

export function satisfies(value: Literal, { op, bound }: Comparison): boolean {
  if (op === "==" || op === "!=") return (value === bound) === (op === "==");
  if (value === null || bound === null || typeof value !== typeof bound) return false;
  return { "<": value < bound, "<=": value <= bound, ">": value > bound, ">=": value >= bound }[op];
}

/** The plainest value that stands in every relation, if any does. */
export function satisfying(comparisons: Comparison[]): Literal | undefined {
  const bounds = comparisons.map(({ bound }) => bound);
  const numbers = bounds.filter((bound) => typeof bound === "number");
  const near = bounds.flatMap((bound): Literal[] => {
    if (typeof bound === "number") return [bound, bound + 1, bound - 1];
    return typeof bound === "boolean" ? [bound, !bound] : [bound, "other", "another", `${bound}z`, ""];
  });
  const between = numbers.flatMap((low) => numbers.map((high) => (low + high) / 2));
  return [...near, ...between].find((value) => comparisons.every((one) => satisfies(value, one)));
}

function contradict(a: Constraint, b: Constraint): boolean {
  if (!isSamePath(a.path, b.path)) return false;
  if (a.kind === "compare" && b.kind === "compare") return satisfying([a, b]) === undefined;
  return "item" in a && "item" in b && a.kind !== b.kind && a.item === b.item;
}

/** The pairs that no value at all can satisfy. A type or size that gave way to another was only tried, and is none. */
export function conflictsIn(constraints: Constraint[]): [Constraint, Constraint][] {
  return constraints.flatMap((a, i) =>
    constraints.slice(i + 1).flatMap((b): [Constraint, Constraint][] => (contradict(a, b) ? [[a, b]] : [])),
  );
}

/** Whether `a` rules `b` out. `isLater` says that `a` came after it. */
function overrides(a: Constraint, b: Constraint, isLater: boolean): boolean {
  const wins = strength(a) > strength(b) || (strength(a) === strength(b) && isLater);
  if (!isIdentity(a) || !isWithin(b.path, a.path)) return wins && contradict(a, b);
  const isHere = isSamePath(a.path, b.path);
  if (isHere && b.kind === "seen-at") return false;
  if (givenBy({ constraints: [a] }) && strength(a) > strength(b)) return true;
  // What was settled for the old value says nothing of a new one.
  return wins && (isLater || (isHere && isIdentity(b)));
}

/** The constraints that the solver follows, in their order. Of two that disagree the stronger holds, or else the later. */
export function inForce(constraints: Constraint[]): Constraint[] {
  const ranked = constraints
    .map((one, at) => ({ one, at }))
    .sort((a, b) => strength(b.one) - strength(a.one) || b.at - a.at);
  const kept: typeof ranked = [];
  for (const next of ranked) if (!kept.some(({ one, at }) => overrides(one, next.one, at > next.at))) kept.push(next);
  return kept.sort((a, b) => a.at - b.at).map(({ one }) => one);
}
