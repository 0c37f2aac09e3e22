import type { Value } from "./value";

/** What Python can ask of a value through a special method. */
export type Protocol =
  | "await"
  | "call"
  | "contains"
  | "delete-item"
  | "hash"
  | "iterate"
  | "length"
  | "mapping"
  | "next"
  | "reverse"
  | "set-item"
  | "subscript"
  | "unpack"
  | "with";

export type TextFormat = "int" | "float" | "date" | "json" | "url" | "encoded";

/**
 * What went wrong. Types go by the name that Python's messages give them: "int", "numpy.ndarray", "Series".
 * `near` is the name that Python would suggest instead.
 */
export type Fault =
  // Something is missing.
  | { kind: "name"; name: string; scope: "global" | "local" | "enclosing"; near?: string }
  /** With `isSubmodule`, the owner is a package, and only an import is lacking. */
  | { kind: "attribute"; name: string; owner: Value; near?: string; isSubmodule?: boolean }
  | { kind: "module"; name: string }
  | { kind: "import"; module: string; name: string; near?: string }
  | { kind: "file"; path: string; wanted: "any" | "folder" | "parent" }
  | { kind: "database"; table?: string }
  /** Keys, columns or items. `keys` has those that are plain strings or numbers. */
  | { kind: "key"; keys: (string | number)[]; repr?: string }
  | { kind: "input" }
  /** The code was cut out of the thing that it needs around it. */
  | { kind: "fragment"; needs: "function" | "generator" | "coroutine" | "loop" | "closure" | "method" | "package" }
  // A value is of the wrong type.
  | { kind: "protocol"; protocol: Protocol; type?: string }
  /** `types` has one entry for a unary operator, and fewer where the message leaves one out. */
  | { kind: "operands"; operator: string; types: string[] }
  /** `role` is what the value was to be; `within` is the container or the function that refused it. */
  | {
      kind: "type";
      wanted: string;
      got?: string;
      role: "argument" | "index" | "item" | "result";
      within?: string;
    }
  | { kind: "truth"; type: string }
  | {
      kind: "arguments";
      problem: "missing" | "surplus" | "unknown" | "twice" | "keywords";
      /** As qualified as the message has it: "Shape.area". */
      callee?: string;
      names: string[];
      takes?: number;
      given?: number;
      near?: string;
    }
  // A value is of the right type, and still will not do.
  | { kind: "index"; index?: number; axis?: number; size?: number }
  | { kind: "unpack"; expected: number; got?: number; problem: "few" | "many" }
  /** Sizes that do not agree, with every number and shape that the message gives. */
  | { kind: "shapes"; along: "length" | "columns" | "dimensions"; sizes: number[]; shapes: number[][] }
  | { kind: "text"; format: TextFormat; text?: string; pattern?: string }
  | { kind: "zero" }
  /** A mistake that one operation or library names for itself: "closed-file". */
  | { kind: "misuse"; what: string; details: Record<string, string | undefined> }
  // The run was ended.
  /** A `raise` or an `assert` of the program's own. */
  | { kind: "raise" }
  | { kind: "exit" }
  | { kind: "timeout" }
  | { kind: "other" }
  /** Nothing went wrong at this point. */
  | { kind: "none" };

export type FaultOf<Kind extends Fault["kind"]> = Extract<Fault, { kind: Kind }>;

export function isKind<Kind extends Fault["kind"]>(fault: Fault | undefined, ...kinds: Kind[]): fault is FaultOf<Kind> {
  return kinds.some((kind) => kind === fault?.kind);
}

export const isMisuse = (fault: Fault | undefined, ...names: string[]): boolean =>
  fault?.kind === "misuse" && names.includes(fault.what);

/** The module and the name that it lacks, whether that was imported or read as an attribute. */
export function missingExport(fault: Fault): [module: string, name: string] | undefined {
  if (fault.kind === "import") return [fault.module, fault.name];
  return fault.kind === "attribute" && fault.owner.type === "module" ? [fault.owner.name ?? "", fault.name] : undefined;
}
