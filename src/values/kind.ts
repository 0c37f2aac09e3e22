import type { Usage } from "../python/usage";
import { type Requirement, sizes, values } from "./constraint";
import { call, type Shape } from "./shape";
import type { Make, Slot } from "./slot";

/** What a value of the type can do, apart from its named members. */
export type Trait =
  | "iterate"
  | "length"
  | "position"
  | "key"
  | "slice"
  | "grid"
  | "store"
  | "mapping"
  | "number"
  | "order"
  | "bits"
  | "join"
  | "subtract"
  | "hash"
  | "call"
  | "enter";

/**
 * Why another value is wanted: to get past a failure, to take another branch, to try the smallest case, or to be
 * refused by a conversion, a lookup or a division.
 */
export type Purpose = "mend" | "vary" | "edge" | "invalid" | "absent" | "zero";

/** A type that we can make a value of. */
export interface Kind {
  type: string;
  /** How likely it is before any evidence, on a log scale. Without one, only a constraint or a hint chooses it. */
  prior?: number;
  /** In place of a prior, for a type with too many common methods: it is taken when this holds, and else never. */
  isEvident?: (usage: Usage, name: string) => boolean;
  traits: Trait[];
  make: Make;
  /** Values to try instead of the usual one, best first. */
  others?: Partial<Record<Purpose, Requirement[]>>;
}

export const SEQUENCE: Trait[] = ["iterate", "length", "position", "slice", "order"];
export const NUMBER: Trait[] = ["number", "order", "hash", "subtract"];
export const VECTOR: Trait[] = [...SEQUENCE, "store", "number", "subtract", "bits"];

/** An instance of an invented class, which can do whatever is asked of it. */
export const OBJECT = "object";
export const CLASS = "class";
export const isInvented = (type: string): boolean => type === OBJECT || type === CLASS;
export const JSON_TYPES = ["dict", "list", "str", "int", "float", "bool"];

export const CONTAINER_OTHERS: Kind["others"] = {
  vary: [...sizes(0, 1, 2, 12), ...values([null])],
  edge: sizes(0),
  invalid: sizes(0),
  absent: sizes(0),
  zero: sizes(0),
};

/** A kind whose value is one call. `callee` is "module:name", or a builtin. */
export function madeByCall(kind: Omit<Kind, "make">, callee: string, args: (slot: Slot) => Shape[] = () => []): Kind {
  return { ...kind, make: (slot) => call(kind.type, callee, args(slot)) };
}
