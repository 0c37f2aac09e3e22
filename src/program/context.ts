import type { Span } from "../python/span";
import type { Literal, Shape } from "../values/shape";
import type { ProgramFile } from "./program";

/** What a rule has settled about one part of a supply. All else is deduced from the part's uses. */
export interface Choice {
  type?: string;
  value?: Literal;
  /** Python for the value, as it stands. */
  code?: string;
  /** Picks another value of the same type. */
  variant?: number;
  size?: number;
  dimensions?: number[];
  /** Keys, columns or items that must be there, or must not. */
  keys?: Literal[];
  without?: Literal[];
  /** Attributes and special methods that no use shows. */
  members?: string[];
  /** For a function: an expression for the exception to raise. */
  raises?: string;
  /** Expressions that a run showed to hold this value, beyond those that the syntax shows. */
  links?: Span[];
}

export type Role =
  /** A free name. */
  | "name"
  /** The base class of the method around a fragment. */
  | "base"
  | "module"
  | "file"
  /** The answers to one `input()` call. */
  | "input"
  | "arguments"
  | "environment"
  /** The body of every reply to "requests" or "urllib". */
  | "reply"
  /** Something that the browser lacks, by its dotted name: "subprocess.run". */
  | "replacement";

/** One made-up thing. */
export interface Supply {
  role: Role;
  name: string;
  shape: Shape;
  /** By path: "" is the whole, and ".rows[]" is any item of its `rows`. */
  choices: Record<string, Choice>;
  /** Expressions that give the value, where the name does not say. */
  anchors?: Span[];
  /** For a module: the import statements that we added for it. */
  statements?: string[];
  /** Define it just above this line of the snippet, and not at the top. */
  above?: number;
  pinned?: boolean;
}

export interface Wrapper {
  loop?: boolean;
  function?: boolean;
  generator?: boolean;
  async?: boolean;
  /** Names that `nonlocal` needs a further function around for. */
  closure?: string[];
}

/** All that has been supplied. */
export interface Context {
  /** Import statements, by the name that each is there for. */
  imports: Record<string, string>;
  /** An older name, bare or dotted → the present one, as "module:name" where it needs an import. */
  oldNames: Record<string, string>;
  supplies: Supply[];
  /** Files with fixed content, and folders. */
  files: ProgramFile[];
  /** For each line of standard input, the name of the supply that answers it. */
  reads: string[];
  /** The user's own standard input, which replaces `reads`. */
  stdin: string | null;
  /** `__package__`, for relative imports. */
  package: string | null;
  wrapper: Wrapper;
}

export const EMPTY_CONTEXT: Context = {
  imports: {},
  oldNames: {},
  supplies: [],
  files: [],
  reads: [],
  stdin: null,
  package: null,
  wrapper: {},
};

export const idOf = (supply: Pick<Supply, "role" | "name">): string => `${supply.role}:${supply.name}`;

export function findSupply(context: Context, role: Role, name: string): Supply | undefined {
  return context.supplies.find((supply) => supply.role === role && supply.name === name);
}

/** Adds the supply, or puts it in the place of its earlier self. */
export function withSupply(context: Context, supply: Supply): Context {
  const earlier = findSupply(context, supply.role, supply.name);
  const supplies = earlier ? context.supplies.map((s) => (s === earlier ? supply : s)) : [...context.supplies, supply];
  return { ...context, supplies };
}

export function withFiles(context: Context, ...files: ProgramFile[]): Context {
  const kept = context.files.filter((file) => !files.some((added) => added.path === file.path));
  return { ...context, files: [...kept, ...files] };
}
