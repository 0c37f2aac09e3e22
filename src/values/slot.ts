import type { Expectation } from "../libraries/expectations";
import type { Usage } from "../python/usage";
import type { Requirement, Step } from "./constraint";
import type { Literal, Shape } from "./shape";

export interface Hints {
  /** What to call it, where the snippet gives it no name. */
  name?: string;
  /** Which of several siblings it is, so that they differ. */
  index?: number;
  /** Shifts ordinary values along, so that two names do not hold the same ones. */
  salt?: number;
  expected?: Expectation | undefined;
  /** The type to take unless a constraint says another. */
  prefer?: string | undefined;
  /** The only types that can be here. */
  only?: string[];
  /** It and its parts must fit in a JSON document. */
  plain?: boolean;
  /** The usage is that of a column of such values, so it does not rule types out. */
  wholeColumn?: boolean;
  /** Text in it and its parts is bytes. */
  raw?: boolean;
  /** What is known of its members beyond their uses. */
  members?: (name: string) => Hints | undefined;
}

/** A place in a supply that the solver wants a value for. */
export interface Slot extends Hints {
  /** The id of its site. */
  id: string;
  usage: Usage;
  path: Step[];
  name: string;
  index: number;
  /** Read them through `needsOf`, which adds what the uses ask for. */
  constraints: Requirement[];
  /** Makes the value of a part. */
  part(step: Step, usage: Usage, hints?: Hints): Shape;
  /** Whether any constraint is on a part, or inside it. */
  isConstrained(step: Step): boolean;
  /** The likeliest type for some other usage. */
  likeliest(usage: Usage, hints?: Hints): string | undefined;
  /** Says that the value also serves a wider usage than it was asked for. */
  alsoAt(usage: Usage): void;
}

export type Make = (slot: Slot) => Shape;

/** The literal that a constraint gives the slot. */
export function literalFor({ constraints }: Slot): Literal | undefined {
  return constraints.find((one) => one.kind === "value")?.value;
}

export const DEFAULT_SIZE = 3;
export const MAX_SIZE = 120;
