import type { Incident } from "../engine/incident";
import type { Node } from "../python/tree";
import { bareType } from "../python/value";

const KINDS = new Map(
  Object.entries({
    NoneType: "None",
    str: "a string",
    string: "a string",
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
  }),
);
const SHOWN_IN_FULL = ["str", "int", "float", "bool", "list", "tuple", "set", "dict", "bytes"];
const MAX_CODE = 60;

/** Code for a sentence: one short line, in backticks. */
export function quoted(code: Node | string): string {
  const text = (typeof code === "string" ? code : code.text)
    .replace(/\s*\n\s*/g, " ")
    .replaceAll("`", "'")
    .trim();
  return `\`${text.length > MAX_CODE ? `${text.slice(0, MAX_CODE - 1)}…` : text}\``;
}

/** "a string", "a `Shape` object". */
export function kindOf(type: string): string {
  const bare = bareType(type);
  return KINDS.get(bare) ?? `${/^[aeio]/i.test(bare) ? "an" : "a"} ${quoted(bare)} object`;
}

/** " on line 3", or nothing when the incident has no place in the snippet. */
export const where = ({ isPlaced, node }: Incident): string => (isPlaced ? ` on line ${node.line}` : "");

/** "`area(2)` on line 3". */
export const failing = (incident: Incident): string =>
  incident.isPlaced ? quoted(incident.node) + where(incident) : "The code";

/** "`age` is a string (`'7'`)". */
export function stated(incident: Incident, node: Node | undefined, type: string): string {
  const value = incident.valueOf(node);
  const isTelling = value && SHOWN_IN_FULL.includes(value.type) && value.repr.length <= 40 && value.repr !== node?.text;
  return `${node ? quoted(node) : "the value"} is ${kindOf(type)}${isTelling ? ` (${quoted(value.repr)})` : ""}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (amount: number, noun: string): string => `${amount || "no"} ${noun}${amount === 1 ? "" : "s"}`;
