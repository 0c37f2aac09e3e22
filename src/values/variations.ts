import { words } from "../python/table";
import { matching } from "./kinds/patterns";
import { cycle, unique } from "./lists";
import type { Literal } from "./shape";

/** What the snippet and the other supplies suggest that a value could hold. */
export interface Clues {
  numbers: number[];
  texts: string[];
  /** Regular expressions. */
  patterns: string[];
  /** The values at each other site. */
  neighbours: Literal[][];
  /** The values are the cells of a table or array, where one can be missing. */
  areCells: boolean;
}

/** A way to make the values at one site less plain. A run decides whether it shows anything. */
export interface Variation<T extends Literal = Literal> {
  /** What the values get, as it reads after "Gave `x`". */
  gives: string;
  /** The operations that it is likeliest to help, for which it is tried first. */
  helps: string[];
  vary(values: T[], clues: Clues): Literal[][];
}

/** Changes every other value, so that there are some of each sort. */
const some = <T extends Literal>(values: T[], change: (value: T, i: number) => Literal, from = 0): Literal[] =>
  values.map((value, i) => (i % 2 === from % Math.min(2, values.length) ? change(value, i) : value));
const at = (values: Literal[], index: number, value: Literal): Literal[] => values.with(index % values.length, value);

const FOR_ANY: Variation[] = [
  {
    gives: "a repeated value",
    helps: words(
      "set unique nunique duplicated drop_duplicates Counter count groupby value_counts fromkeys mode tuple",
    ),
    vary: (values) => {
      const [first = null, second = null] = values;
      if (values.length < 3) return [];
      return [at(values, -1, first), at(values, 1, first), values.map((_, i) => (i % 2 ? second : first))];
    },
  },
  {
    gives: "a gap",
    helps: words("fillna dropna isna isnull notna notnull isnan interpolate ffill bfill nanmean nansum nan_to_num"),
    vary: (values, { areCells }) => (areCells && values.length > 1 ? [at(values, 1, null), at(values, -1, null)] : []),
  },
  {
    gives: "values in common with another",
    helps: words("in == - & | merge join isin intersection difference get pop replace remove index count sub"),
    vary: (values, { neighbours }) =>
      neighbours.flatMap((others) => [
        some(values, (_, i) => cycle(others, i / 2)),
        some(values, (_, i) => cycle(others, i), 1),
        values.map((_, i) => cycle(others, i + 1)),
      ]),
  },
  {
    gives: "a value that the other lacks",
    helps: words("merge join isin in - difference"),
    vary: (values, { neighbours }) => {
      const own = typeof values[0] === "number" ? 99 : "other";
      return neighbours.length && values.length > 1 ? [at(values, -1, own)] : [];
    },
  },
  {
    gives: "another order",
    helps: words("sort sorted sort_values argsort key reverse min max tuple"),
    vary: (values) => [values.toReversed(), values.map((_, i) => cycle(values, i + 1))],
  },
];

const FRACTIONS = [0.14159, 0.71828, 0.41421];
const SCATTERED = [14, 3, 27, 8, 21, 35, 11, 42];

const FOR_NUMBERS: Variation<number>[] = [
  {
    gives: "values on both sides of the code's limit",
    helps: words("< <= > >= == != in query execute fetchall where clip between"),
    vary: (values, { numbers }) =>
      numbers.flatMap((limit) => {
        const step = Number.isInteger(limit) ? Math.max(1, Math.round(Math.abs(limit) / 10)) : Math.abs(limit) / 2;
        const around = (side: number) => values.map((_, i) => limit + side * step * (i % 2 ? -1 : 1) * (1 + (i >> 1)));
        // Two tests on two columns each need a row that only they turn away.
        const inPairs = values.map((_, i) => limit + step * (i % 4 < 2 ? 1 : -1) * (1 + i));
        return [around(1), inPairs, around(-1), some(values, () => limit)];
      }),
  },
  {
    gives: "a negative number",
    helps: words("abs fabs absolute key sign clip"),
    vary: (values) => [some(values, (value) => -value), some(values, (value) => -value, 1)],
  },
  {
    gives: "fractions",
    helps: words("round around rint floor ceil trunc int astype format"),
    vary: (values) => [values.map((value, i) => Number((value + cycle(FRACTIONS, i)).toFixed(5)))],
  },
  {
    gives: "numbers that lie further apart",
    helps: words("range diff % // - min max"),
    vary: (values) => [values.map((_, i) => cycle(SCATTERED, i)), values.map((value) => value + 1)],
  },
  {
    gives: "a zero",
    helps: words("filter any all nonzero flatnonzero bool"),
    vary: (values) => [some(values, () => 0, 1)],
  },
  {
    gives: "more digits",
    helps: words("str format"),
    vary: (values) => [values.map((value, i) => value * 1000 + 234 + i), values.map((value) => value + 0.5)],
  },
];

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
/** The text as at least three words. */
const wordsIn = (text: string) => [...text.split(" "), "and", "more"].slice(0, Math.max(3, text.split(" ").length));
const changingWord = (text: string, change: (word: string) => string) =>
  wordsIn(text)
    .map((word, i) => (i % 2 ? change(word) : word))
    .join(" ");

/** Each way in which a text can hold a piece. */
const placings = (text: string, piece: string): string[] => [
  // A word goes among the others, and a separator between them.
  /^\W+$/.test(piece) ? wordsIn(text).join(piece) : wordsIn(text).toSpliced(1, 0, piece).join(" "),
  piece + text,
  text + piece,
  piece,
  wordsIn(text).join(piece),
  changingWord(text, (word) => piece + word),
];

function holding(values: string[], pieces: string[]): Literal[][] {
  const each = pieces.flatMap((piece, n) =>
    placings("", piece).map((_, way) => {
      const place = (text: string) => placings(text, piece)[way] ?? text;
      return pieces.length > 1 ? at(values, n, place(cycle(values, n))) : some(values, place);
    }),
  );
  const together = some(values, (text) => pieces.reduce((all, piece) => `${all} ${piece}`, text));
  return pieces.length > 1 ? [...each, together] : each;
}

function ofText(gives: string, helps: string, ...changes: ((text: string) => string)[]): Variation<string> {
  const vary = (values: string[]) => changes.flatMap((change) => [some(values, change), some(values, change, 1)]);
  return { gives, helps: words(helps), vary };
}

const FOR_TEXTS: Variation<string>[] = [
  {
    gives: "text that the pattern matches",
    helps: words("sub subn search match fullmatch findall finditer split extract contains"),
    vary: (values, { patterns }) => holding(values, unique(patterns.flatMap((one) => matching(one, 0) || []))),
  },
  {
    gives: "the text that the code looks for",
    helps: words("in == != replace startswith endswith split rsplit partition find count strip lstrip rstrip contains"),
    vary: (values, { texts, neighbours }) => [
      ...holding(values, texts),
      ...holding(
        values,
        texts.map(capitalised).filter((text) => !texts.includes(text)),
      ),
      ...neighbours.flatMap(([first]) =>
        typeof first === "string" && first ? holding(values, [first]).slice(0, 1) : [],
      ),
    ],
  },
  ofText("capitals", "lower casefold swapcase key isupper istitle", capitalised, (text) =>
    changingWord(text, capitalised),
  ),
  ofText("small letters", "upper title capitalize", (text) => text.toLowerCase()),
  ofText("spaces around it", "strip lstrip rstrip", (text) => `  ${text} `),
  ofText("uneven spaces", "split join sub", (text) => changingWord(text, (word) => `  ${word}`)),
  ofText(
    "punctuation",
    "sub translate isalpha isalnum split",
    (text) => `${changingWord(text, (word) => `${word},`)}. Yes!`,
  ),
  ofText("a folder and an ending", "basename dirname splitext split name parent stem suffix", (text) =>
    text.includes(".") ? `reports/2024/${text}` : `reports/2024/${text.replaceAll(" ", "_")}.txt`,
  ),
  ofText("a repeated word", "set Counter count sub", (text) => `${text.split(" ")[0]} ${text}`),
  ofText(
    "digits",
    "isdigit isnumeric findall sub",
    (text) => `${text} 42`,
    () => "42",
  ),
  ofText("a written-out amount", "float replace", () => "1,234.50"),
  ofText("an accent", "encode decode normalize quote unidecode", (text) => `${text} café`),
  ofText("a second line", "splitlines split", (text) => `${text}\nand a second line`),
  ofText(
    "words of other lengths",
    "len key",
    (text) => `${text} extraordinary a`,
    () => "owl",
  ),
  ofText("an empty text", "filter bool", () => ""),
];

const isNumeral = (value: Literal): boolean =>
  typeof value === "string" && value.trim() !== "" && Number.isFinite(Number(value));

/** Each variation that suits the values, with what it makes of them. Missing cells stay missing. */
export function variationsOf(values: Literal[], clues: Clues): [Pick<Variation, "gives" | "helps">, Literal[]][] {
  const present = values.filter((value) => value !== null);
  const withGaps = (varied: Literal[]) => values.map((value, i) => (value === null ? null : (varied[i] ?? null)));
  const apply = <T extends Literal>(variations: Variation<T>[], given: T[], restore = (all: Literal[]) => all) =>
    variations.flatMap((one) =>
      one.vary(given, clues).map((varied): [Variation<T>, Literal[]] => [one, restore(withGaps(varied))]),
    );
  const asText = (all: Literal[]) => all.map((value) => (value === null ? null : String(value)));
  if (!present.length) return [];
  const general = apply(FOR_ANY, values);
  if (present.every((value) => typeof value === "number"))
    return [...general, ...apply(FOR_NUMBERS, values.map(Number))];
  if (present.every(isNumeral))
    return [...general, ...apply(FOR_NUMBERS, values.map(Number), asText), ...apply(FOR_TEXTS, values.map(String))];
  return present.every((value) => typeof value === "string")
    ? [...general, ...apply(FOR_TEXTS, values.map(String))]
    : general;
}
