import type { Node } from "./tree";

export type PlainUse =
  | "iterate"
  | "spread-keys"
  | "test"
  | "hash"
  | "enter"
  | "async-enter"
  | "async-iterate"
  | "await"
  | "raise"
  | "catch"
  | "base"
  | "decorate"
  | "annotation"
  | "keep";

/** One thing that the code does with a value. `node` is the expression or statement that does it. */
export type Use = { node: Node } & (
  | { kind: "attribute"; name: string; store: boolean; called: boolean }
  | { kind: "call" }
  | { kind: "index"; keys: Node[]; store: boolean }
  | { kind: "unpack"; count: number; starred: boolean }
  /** `op` is as written, without the "=" of an augmented assignment. A unary operator has no `other`. */
  | { kind: "operator"; op: string; other: Node | undefined; left: boolean }
  /** `other in value`, `value in other` and `other[value]`. */
  | { kind: "contains" | "within" | "key"; other: Node }
  /** `nested` when it is passed inside a list or tuple. `callee` is qualified, as "str.join", or else ".join". */
  | { kind: "argument"; callee: string; position: number | string; nested: boolean }
  | { kind: "parse"; format: string }
  | { kind: "format"; spec: string }
  | { kind: "submodule"; name: string }
  | { kind: PlainUse }
);

/** Where a value is seen. */
export type Seed =
  /** An expression that gives it. */
  | Node
  /** A name or pattern that receives it. */
  | { target: Node }
  /** It is a part of what another expression gives. */
  | { via: Node; steps: string[] }
  /** Something known about it that no expression shows. */
  | { use: Use; step?: string; seeds?: Seed[] };

/** A use, another place where the value is seen, or a place where one of its parts is. */
export type Finding = Use | { same: Seed } | { part: string; seed: Seed };

// The steps from a value to its parts. Others are ".name" and `[${JSON of a literal key}]`.
export const RESULT = "()";
export const ITEM = "[]";
export const EACH = "<each>";
export const ENTERED = "<with>";
export const AWAITED = "<await>";
export const OUTCOME = "<operator>";
export const PARSED = "<parsed>";
export const keyStep = (key: unknown): string => `[${JSON.stringify(key)}]`;
