import type { Framework } from "./set-up/set-up";
import type { Wording } from "./wordings/wording";

/** What a function wants of an argument. */
export interface Kind {
  /** The types that do, best first, separated by spaces. */
  types: string;
  /** The kind of its items. */
  item?: string;
  /** A value that does, where not every value of the type would. */
  sample?: string;
  /** For the items after the first, where the sample over and over would show nothing. */
  moreSamples?: string[];
}

/** What the generated tables cannot tell about a class. */
export interface ClassNotes {
  /** The shorter name that values of it go by. */
  shortName?: string;
  /** Members that `dir` does not show, and fields that can be called. */
  methods?: string;
  fields?: string;
  /** The type of `value["name"]`, and of `value.name` where it has no such member. */
  column?: string;
  /** It is only reached through another value, so an unknown value is never taken for one. */
  derived?: true;
}

/**
 * A rewrite in the language of `src/python/pattern.ts`, in which `X` is the owner and `<math.gcd>` is that name as the
 * snippet imports it. The advice is read off the rewrite, unless it is given.
 */
export type Replacement = string | { advice: string; rewrites?: string[] };

/** What one release took away. */
export interface Release {
  /** Completes "was removed ...": "in Python 3", "from pandas". Without it, the names were never there. */
  when?: string;
  /** Builtin or "module.member" → the very same thing today, as "module:name" where it needs an import. */
  renamed?: Record<string, string>;
  /** Module → the modules that hold its names today, the main one last. */
  moved?: Record<string, string>;
  /** Owners (modules or classes) → member, as `name` or `name(A, REST)` → what took its place. */
  members?: Record<string, Record<string, Replacement>>;
  /** Builtins, and modules, that nothing stands in for exactly → advice. */
  builtins?: Record<string, string>;
  modules?: Record<string, string>;
  /** Functions, by last name → keyword → the argument to write now, in which `A` is the old value. */
  keywords?: Record<string, Record<string, Replacement>>;
}

/** All that we know of one library. A key may hold several names, separated by spaces. */
export interface Library {
  /** Its top-level modules, where they are known well enough to import on sight. */
  modules?: string;
  /** Alias → module, for aliases that mean nothing else. We write them too. */
  usualAliases?: Record<string, string>;
  /** Alias → module, for aliases that might also be variables. */
  aliases?: Record<string, string>;
  /** Module → the names to import from it on sight. */
  importable?: Record<string, string>;
  kinds?: Record<string, Kind>;
  classes?: Record<string, ClassNotes>;
  /**
   * Functions and methods → the kind of each positional argument, where that says more than the generated signature.
   * A final "*" repeats the kind before it, and "-" is anything. ".name" is a method of any object.
   */
  parameters?: [callees: string, kinds: string][];
  /** The kind of the first two arguments of its other functions. */
  otherParameters?: string;
  keywords?: [keywords: string, kind: string][];
  /** Functions, methods and fields → the type that they give, where the generated signature cannot tell. */
  results?: [members: string, type: string][];
  /**
   * Functions and ".methods" → what each argument in turn has done to it: "write", "move", "delete", "shell" or "-".
   * "@delete" is done to a method's object, and "cwd=write" to a keyword.
   */
  effects?: [callees: string, places: string][];
  releases?: Release[];
  /** How its errors read, where only the message tells the fault. */
  wordings?: Wording[];
  setUp?: Framework;
}
