import type { Fault, FaultOf } from "../../python/fault";

/** What stood in the `{blanks}` of a phrase, and the whole `message`. */
export type Blanks = Record<string, string | undefined> & { message: string };

/** How one fault reads, where only the message tells it from others. */
export interface Wording {
  /** A class along the exception's MRO. */
  error: string;
  /**
   * Each phrase, with code that makes the real Python or library say it. A phrase may stand anywhere in a message.
   * A `{blank}` takes a word or dotted name; a `{blank...}` takes any text.
   */
  phrases: Record<string, string>;
  fault(blanks: Blanks): Fault;
}

export const wording = (error: string, fault: Wording["fault"], phrases: Wording["phrases"]): Wording => ({
  error,
  fault,
  phrases,
});

export const misuse =
  (what: string): Wording["fault"] =>
  ({ message, ...details }) => ({ kind: "misuse", what, details });

export const lacking =
  (protocol: FaultOf<"protocol">["protocol"]): Wording["fault"] =>
  ({ type }) => ({ kind: "protocol", protocol, type });

export const wanting =
  (wanted: string, role: FaultOf<"type">["role"] = "argument", refused?: string): Wording["fault"] =>
  ({ got = refused, within }) => ({ kind: "type", wanted, got: got === "None" ? "NoneType" : got, role, within });

export const unparsable =
  (format: FaultOf<"text">["format"]): Wording["fault"] =>
  ({ text, pattern }) => ({ kind: "text", format, text: unquoted(text), pattern: unquoted(pattern) });

export const misshapen =
  (along: FaultOf<"shapes">["along"]): Wording["fault"] =>
  ({ message }) => ({
    kind: "shapes",
    along,
    sizes: numbersIn(message),
    shapes: (message.match(/\(\d+(, ?\d+)*,?\)/g) ?? []).filter((shape) => shape.includes(",")).map(numbersIn),
  });

export const missingKeys: Wording["fault"] = ({ keys = "", key }) => ({
  kind: "key",
  keys: key === undefined ? literalsIn(keys) : [key],
});

export const count = (digits: string | undefined): number | undefined =>
  digits === undefined ? undefined : Number(digits);

const numbersIn = (text: string): number[] => (text.match(/\b\d+\b/g) ?? []).map(Number);

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };

/** The string that a repr stands for. Other text is given back as it is. */
function unquoted(repr: string | undefined): string | undefined {
  const body = repr && /^b?(['"])(.*)\1$/s.exec(repr)?.[2];
  return body?.replace(/\\(.)/g, (_, char: string) => ESCAPES[char] ?? char) ?? repr;
}

/** The strings and whole numbers in a printed list. */
export function literalsIn(text: string): (string | number)[] {
  const reprs = text.match(/'[^']*'|"[^"]*"|(?<![\w.])-?\d+(?![\w.])/g) ?? [];
  return reprs.map((repr) => (Number.isNaN(Number(repr)) ? (unquoted(repr) ?? "") : Number(repr)));
}

export const ambiguous: Wording["fault"] = ({ type = "" }) => ({ kind: "truth", type });
