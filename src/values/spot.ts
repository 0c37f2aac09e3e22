import type { Expectation } from "../libraries/expectations";
import type { Choice } from "../program/context";
import type { Usage } from "../python/usage";
import type { Shape } from "./shape";

export interface Hints {
  /** What to call it, where the snippet gives it no name. */
  name?: string;
  /** Which of several siblings it is, so that they differ. */
  index?: number;
  /** Shifts ordinary values along, so that two names do not hold the same ones. */
  salt?: number;
  expected?: Expectation | undefined;
  /** The type to take unless a rule has chosen one. */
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

/** A place in a supply where a value is being made. */
export interface Spot extends Hints {
  usage: Usage;
  /** Names this place among all supplies. */
  site: string;
  path: string;
  name: string;
  index: number;
  depth: number;
  choice: Choice;
  /** Makes the value of a part. */
  part(step: string, usage: Usage, hints?: Hints): Shape;
  /** Whether a rule has settled anything about a part. */
  chosen(step: string): boolean;
  /** Says that the value also serves a wider usage than it was asked for. */
  alsoAt(usage: Usage): void;
}

export type Make = (spot: Spot) => Shape;

export const DEFAULT_SIZE = 3;
export const MAX_SIZE = 120;

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));
export const cycle = <T>(values: T[], index: number): T => values[index % values.length] as T;
export const unique = <T>(values: T[]): T[] => [...new Set(values)];
