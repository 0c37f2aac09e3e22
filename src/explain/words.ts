import type { Node } from "../python/tree";
import { live, type Scene } from "./scene";

const KINDS: Record<string, string> = {
  NoneType: "None",
  str: "a string",
  int: "an integer",
  float: "a float",
  bool: "a boolean",
  list: "a list",
  tuple: "a tuple",
  set: "a set",
  dict: "a dictionary",
  bytes: "a bytes object",
  type: "a class",
  ABCMeta: "a class",
  module: "a module",
  function: "a function",
  method: "a method",
  builtin_function_or_method: "a built-in function or method",
  generator: "a generator",
  ndarray: "a NumPy array",
  DataFrame: "a DataFrame",
  Series: "a Series",
  TextIOWrapper: "an open file",
};
const SHOWN_IN_FULL = /^(?:str|int|float|bool|list|tuple|set|dict|bytes)$/;
const MAX_CODE = 60;

/** Code in backticks, on one line and cut to length. */
export function code(source: string | Node): string {
  const text = (typeof source === "string" ? source : source.text).replace(/\s*\n\s*/g, " ").replaceAll("`", "'");
  return `\`${text.length > MAX_CODE ? `${text.slice(0, MAX_CODE - 1)}…` : text}\``;
}

/** "a string", "a `Shape` object". */
export function kind(type: string): string {
  const bare = type.split(".").at(-1) ?? type;
  if (Object.hasOwn(KINDS, bare)) return KINDS[bare] as string;
  return `${/^[aeio]/i.test(bare) ? "an" : "a"} ${code(bare)} object`;
}

/** "`age` is a string (`'7'`)". */
export function is(scene: Scene, node: Node | undefined, type: string): string {
  const value = live(scene, node);
  const telling = value && SHOWN_IN_FULL.test(value.type) && value.repr.length <= 40 && value.repr !== node?.text;
  return `${node ? code(node) : "The value"} is ${kind(type)}${telling ? ` (${code(value.repr)})` : ""}`;
}

export function count(amount: number | string, noun: string): string {
  return `${Number(amount) === 0 ? "no" : amount} ${noun}${Number(amount) === 1 ? "" : "s"}`;
}

export function list(words: string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}
