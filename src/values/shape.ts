export type Literal = string | number | boolean | null;

export interface Scalar {
  kind: "scalar";
  type: "int" | "float" | "str" | "bytes" | "bool" | "NoneType";
  /** Bytes are held one to a character. */
  value: Literal;
}

export interface FunctionShape {
  kind: "function";
  returns: Shape | null;
  /** Without them it takes any arguments. */
  parameters?: string[];
  /** An expression for the exception that it raises instead of returning. */
  raises?: string;
  async?: boolean;
  static?: boolean;
}

/** An invented class, or one instance of it: the paper's TBD class. Special methods are members too. */
export interface ObjectShape {
  kind: "object" | "class";
  name: string;
  /** Which part of which supply this is, so that a live instance can be traced back. */
  site: string;
  members: Member[];
  base?: string;
}

export interface CallShape {
  kind: "call";
  type: string;
  /** "module:name" for something to import, or else a name in scope. */
  callee: string;
  args: Shape[];
  keywords?: Member[];
  /** Python that follows the call: ".reshape(2, 3)". */
  suffix?: string;
  /** Of an array. */
  dimensions?: number[];
}

export interface ModuleShape {
  kind: "module";
  members: Member[];
}

export type Format =
  | "text"
  | "binary"
  | "csv"
  | "json"
  | "json-lines"
  | "yaml"
  | "toml"
  | "ini"
  | "pickle"
  | "npy"
  | "xlsx"
  | "sqlite"
  | "png"
  | "jpeg"
  | "gif"
  | "wav"
  | "zip"
  | "tar"
  | "gzip";

/** The content of a file or a reply. */
export interface Encoded {
  kind: "encoded";
  format: Format;
  content: Shape;
  delimiter?: string;
}

export type Member = [name: string, shape: Shape];

export type Shape =
  | Scalar
  | { kind: "collection"; type: "list" | "tuple" | "set"; items: Shape[] }
  | { kind: "dict"; entries: [Shape, Shape][] }
  | CallShape
  /** Python as it stands: a pin, or a name in scope. */
  | { kind: "code"; type: string | null; code: string }
  | FunctionShape
  | ObjectShape
  | ModuleShape
  | Encoded
  /** Where a method returns its own object. */
  | { kind: "itself" };

export const NONE: Scalar = { kind: "scalar", type: "NoneType", value: null };

export function scalar(value: Literal): Scalar {
  if (value === null) return NONE;
  if (typeof value === "number") return { kind: "scalar", type: Number.isInteger(value) ? "int" : "float", value };
  return { kind: "scalar", type: typeof value === "string" ? "str" : "bool", value };
}

export const bytes = (value: string): Scalar => ({ kind: "scalar", type: "bytes", value });
export const list = (items: Shape[]): Shape => ({ kind: "collection", type: "list", items });
export const tuple = (items: Shape[]): Shape => ({ kind: "collection", type: "tuple", items });
export const code = (text: string, type: string | null = null): Shape => ({ kind: "code", type, code: text });
export const record = (members: Member[]): Shape => ({
  kind: "dict",
  entries: members.map(([name, shape]) => [scalar(name), shape]),
});

export function call(type: string, callee: string, args: Shape[], keywords: Member[] = []): CallShape {
  return { kind: "call", type, callee, args, keywords };
}

export const itemsOf = (shape: Shape): Shape[] => (shape.kind === "collection" ? shape.items : []);
export const entriesOf = (shape: Shape): [Shape, Shape][] => (shape.kind === "dict" ? shape.entries : []);
export const textOf = (shape: Shape | undefined): string => (shape?.kind === "scalar" ? String(shape.value ?? "") : "");

/** The Python type of the value, or null for an invented one. */
export function typeOf(shape: Shape): string | null {
  if ("type" in shape) return shape.type;
  return shape.kind === "dict" || shape.kind === "function" ? shape.kind : null;
}

function partsOf(shape: Shape): Shape[] {
  if ("members" in shape) return shape.members.map(([, member]) => member);
  if (shape.kind === "call") return shape.args;
  return shape.kind === "dict" ? shape.entries.flat() : itemsOf(shape);
}

/** Only data: a learner would not write a class for it. */
export const isRecord = ({ kind, members }: ObjectShape): boolean =>
  kind === "object" &&
  members.length > 0 &&
  members.every(([name, value]) => value.kind !== "function" && !name.startsWith("__"));

/** Whether it takes a function, class or module of ours to write the value. */
export function doesWork(shape: Shape): boolean {
  if (shape.kind === "function" || shape.kind === "class" || shape.kind === "module") return true;
  if (shape.kind === "code") return shape.code.startsWith("lambda");
  if (shape.kind === "call" && shape.type === "map") return false;
  return (shape.kind === "object" && !isRecord(shape)) || partsOf(shape).some(doesWork);
}

/** Calls whose first argument spells out all that the value holds. */
const SPELT_OUT = ["numpy:array", "numpy:matrix", "pathlib:Path", "collections:Counter"];

/** The shape with its own literals replaced: itself, or the numbers of an array. A container's belong to its parts. */
export function mapLiterals(shape: Shape, change: (literal: Scalar) => Shape): Shape {
  if (shape.kind === "scalar") return change(shape);
  if (shape.kind !== "call" || !SPELT_OUT.includes(shape.callee)) return shape;
  const nested = (part: Shape): Shape =>
    part.kind === "collection" ? list(part.items.map(nested)) : mapLiterals(part, change);
  return { ...shape, args: shape.args.map(nested) };
}
