import { table, words } from "../../python/table";
import { type Amount, type Format, type Item, itemsOf, type Row } from "./format";

// A description is read clause by clause. Each pattern takes its words out, and what is left over is reported.

const KINDS = table<Item["kind"]>([
  ["integer int number value element score count", "integer"],
  ["float decimal real", "decimal"],
  ["word string name text", "word"],
]);
const NUMERALS = words("zero one two three four five six seven eight nine ten");
const SIGNS = table<Pick<Item, "min" | "max">>([
  ["positive natural", { min: 1 }],
  ["non-negative nonnegative", { min: 0 }],
  ["negative", { max: -1 }],
]);
const FILLER = new Set(
  words(`the a an of is are will be has have holds hold contains contain containing with consists consisting comes come
  given gives give there it its this that which and each every all input inputs first second third next last following
  follow follows line lines on in by single where inclusive standard reads read from stdin format constraints as to we you list array sequence`),
);

const NUMBER = String.raw`-?\d+(?:,\d{3})*(?:\.\d+)?(?:\s*[*x×]\s*10\^\d+|(?:\^|\*\*|e)\d+)?`;
const NAME = String.raw`[A-Za-z](?:_?[ij\d]|\[\w\])?(?![\w'-])`;
const AMOUNT = `(${NUMBER}|(?:${NUMERALS.join("|")})\\b|${NAME})`;
const NAMES = String.raw`${NAME}(?:\s*(?:,\s*and|,|and\b)\s*${NAME})*`;
const KIND = [...KINDS.keys()].join("|");
const pattern = (source: string) => new RegExp(String.raw`(?<![\w'-])(?:${source})`, "gi");

const CHAIN = pattern(String.raw`(?:(${NUMBER})\s*(<=?)\s*)?\|?(${NAMES})\|?\s*([<>]=?)\s*${AMOUNT}`);
const RANGE = pattern(
  String.raw`(?:between|from|in the range(?: of)?)\s*\[?${AMOUNT}\s*(?:and|to|,|\.\.)\s*${AMOUNT}\]?`,
);
const BOUND = pattern(
  String.raw`(at least|at most|up to|no more than|no less than|less than|below|greater than|more than|above)\s+${AMOUNT}`,
);
const REPEAT = pattern(String.raw`${AMOUNT}\s+(?:more\s+)?lines\b`);
const VALUES = pattern(
  String.raw`(?:${AMOUNT}\s+)?(?:(${[...SIGNS.keys()].join("|")})\s+)?(?:whole\s+)?(${KIND})(?:\s+number)?(s?)\b(?:\s+of\s+[a-z]{3,}(?:\s+cases)?)?(?:[\s,:]+(?!a\s+(?!and\b)[a-z]{2})(${NAMES}))?`,
);
const BARE_NAMES = new RegExp(String.raw`(?<![\w'-])(?![Aa]\s+(?!and\b)[a-z]{2})${NAMES}`, "g");
const APART = pattern("one (?:per|a|on each|to a) line|(?:each )?on (?:separate lines|(?:its|their) own lines?)");
const TOGETHER = pattern(
  "(?:space|whitespace)[- ]separated|separated by (?:a |single )?spaces?|on (?:one|a single|the same) line",
);
const SEPARATORS = table<string>([
  ["comma", ","],
  ["semicolon", ";"],
  ["colon", ":"],
  ["tab", "\t"],
]);
const MARK = [...SEPARATORS.keys()].join("|");
const SEPARATED = pattern(
  `(${MARK})[- ](?:separated|delimited)|(?:separated|delimited) (?:by|with) (?:an? )?(${MARK})s?`,
);
/** What a value means, as in "an integer n, the number of rows", names no further value. */
const GLOSS =
  /(?:(?<!\blines?)(?:\s*[—–,]|\s--?)\s*the (?!first|second|third|next|last|following)|,?\s*\b(?:denoting|representing|indicating|describing|specifying) )[^.,;(\n]*/gi;
/** "a1, a2, ..., an" names one run of values. */
const SEQUENCE = /\b([a-z])_?\{?1\}?,?\s*(?:\1_?\{?2\}?,?\s*)?(?:\.\.\.|…|\\[lc]?dots),?\s*\1_?\{?[a-z]\}?/gi;
const MAX_LENGTH = 4000;

function amountOf(text: string): Amount {
  const numeral = NUMERALS.indexOf(text.toLowerCase());
  const [, factor = "1", base, power] = /^(?:(.+?)\s*[*x×]\s*)?(-?\d+)(?:\^|\*\*)(\d+)$/.exec(text) ?? [];
  if (numeral >= 0) return numeral;
  if (/^[a-z]/i.test(text)) return text.charAt(0);
  const value = base
    ? Number(factor) * Math.sign(Number(base)) * Math.abs(Number(base)) ** Number(power)
    : Number(text.replaceAll(",", ""));
  return Math.max(-1e18, Math.min(value, 1e18));
}

const namesIn = (text = "") => text.split(/\s*(?:,\s*and|,|\band\b)\s*/).flatMap((name) => name.charAt(0) || []);
const nudged = (amount: Amount, by: number) => (typeof amount === "number" ? amount + by : amount);

type Bounds = Pick<Item, "min" | "max">;

/** Adds what one clause says to the format, and returns the words that meant nothing to us. */
function readClause(clause: string, format: Format, named: [names: string[], Bounds][]): string[] {
  let rest = clause;
  const take = (regex: RegExp) => {
    const matches = [...rest.matchAll(regex)];
    rest = rest.replace(regex, (match) => " ".repeat(match.length));
    return matches;
  };
  for (const [, low, below, names, op = "", other = ""] of take(CHAIN)) {
    const bound = nudged(amountOf(other), op.includes("=") ? 0 : op === "<" ? -1 : 1);
    named.push([
      namesIn(names),
      {
        ...(low && { min: nudged(amountOf(low), below === "<" ? 1 : 0) }),
        ...(op.startsWith("<") ? { max: bound } : { min: bound }),
      },
    ]);
  }
  const bounds = [
    ...take(RANGE).map(({ 1: min = "", 2: max = "", index }) => ({ index, min: amountOf(min), max: amountOf(max) })),
    ...take(BOUND).map(({ 1: word = "", 2: amount = "", index }) => {
      const lower = /least|no less|^greater|^more|above/i.test(word);
      const bound = nudged(amountOf(amount), /^(at|up|no) /i.test(word) ? 0 : lower ? 1 : -1);
      return { index, ...(lower ? { min: bound } : { max: bound }) };
    }),
  ];
  const [separator] = take(SEPARATED).map(([, before, after]) => SEPARATORS.get((before ?? after ?? "").toLowerCase()));
  const [apart, together] = [take(APART).length > 0, take(TOGETHER).length > 0 || separator !== undefined];
  const repeat = take(REPEAT).map(([, amount = ""]) => amountOf(amount))[0];
  const known = (name: Amount) =>
    itemsOf(format).find((item) => item.name?.toLowerCase() === String(name).toLowerCase());
  const resolved = (amount: Amount) => {
    if (typeof amount === "number") return amount;
    if (!known(amount)) format.unshift({ items: [{ kind: "integer", name: amount }], assumed: true });
    return known(amount)?.name;
  };

  const groups: { index: number; items: Item[]; old?: boolean }[] = [];
  const unknown: string[] = [];
  for (const { 1: amount, 2: sign = "", 3: noun = "", 4: plural, 5: names, index } of take(VALUES)) {
    const item: Item = { kind: KINDS.get(noun.toLowerCase()) ?? "integer", ...SIGNS.get(sign.toLowerCase()) };
    const given = amount && plural ? amountOf(amount) : undefined;
    const count = given === undefined ? undefined : resolved(given);
    const earlier = itemsOf(format).filter(({ kind, name }) => kind === item.kind && !name);
    // "Each number is at most 9" speaks of values that we already have.
    if (
      !amount &&
      !names &&
      earlier.length &&
      /\b(each|every|all|the)\s+$/i.test(clause.slice(0, index)) &&
      bounds.length
    )
      groups.push({ index, items: earlier, old: true });
    else if (names && typeof count !== "string")
      groups.push({ index, items: namesIn(names).map((name) => ({ ...item, name })) });
    else if (typeof count === "number" && count <= 4)
      groups.push({ index, items: Array.from({ length: count }, () => ({ ...item })) });
    else
      groups.push({
        index,
        items: [
          { ...item, name: namesIn(names)[0], ...(plural && repeat === undefined ? { count: count ?? 3 } : { count }) },
        ],
      });
  }
  for (const { 0: names, index } of take(BARE_NAMES)) {
    const old = namesIn(names).flatMap((name) => known(name) ?? []);
    const [unnamed] = groups.length === 1 ? (groups[0]?.items ?? []) : [];
    if (old.length) groups.push({ index, items: old, old: true });
    else if (unnamed && !unnamed.name && unnamed.count === undefined && namesIn(names).length === 1)
      unnamed.name = namesIn(names)[0];
    else groups.push({ index, items: namesIn(names).map((name) => ({ kind: "integer", name })) });
  }
  groups.sort((a, b) => a.index - b.index);
  for (const { index, ...bound } of bounds) {
    const items = (groups.findLast((group) => group.index < index) ?? groups[0])?.items ?? format.at(-1)?.items ?? [];
    if (!items.length) unknown.push(clause);
    for (const item of items) Object.assign(item, bound);
  }

  const items = groups.flatMap((group) => (group.old ? [] : group.items));
  const last = format.at(-1);
  const times = repeat === undefined ? undefined : resolved(repeat);
  const row: Row = { items, repeat: times, separator, loose: !together && !/\bline\b/i.test(rest) };
  if (last && !last.items.length) Object.assign(last, { items, separator });
  else if (last && separator && !items.length) Object.assign(last, { separator, loose: false });
  else if (apart && times === undefined)
    format.push(...items.map(({ count, ...item }) => ({ items: [item], repeat: count })));
  else if (items.length || times !== undefined) format.push(row);
  return [
    ...unknown,
    ...(rest.match(/[\p{L}\p{N}'-]+/gu) ?? []).filter((word) => !FILLER.has(word.toLowerCase()) && word !== "-"),
  ];
}

/** The part of a docstring that is about the input. */
function inputSection(text: string): string {
  const start = /^\s*input(?: format)?\s*:?\s*$|\binput(?: format)?:/im.exec(text);
  const section = text.slice(start ? start.index + start[0].length : 0);
  return section.split(/^\s*(?:output|sample|example|returns?)\b|\boutput:|>>>/im)[0] ?? "";
}

export function readDescription(text: string): { format: Format; notUnderstood: string[] } {
  const clauses = inputSection(text.slice(0, MAX_LENGTH))
    .replace(/≤|\\leq?\b/g, "<=")
    .replace(/≥|\\geq?\b/g, ">=")
    .replace(/[$`]/g, "")
    .replace(SEQUENCE, "$1")
    .replace(GLOSS, " ")
    .split(
      /[;\n]|\.(?:\s|$)|(?<=\bline)(?:,|\s+and\b)(?=[^,.]*\blines?\b)|,?\s*\b(?:and then|then|followed by)\b|,\s*(?:and\s+)?(?=(?:the\s+)?(?:second|third|next|last)\b)/i,
    )
    .map((clause) => clause.trim().replace(/\s+/g, " "))
    .filter(Boolean);
  const format: Format = [];
  const named: [string[], Bounds][] = [];
  const notUnderstood = text.length > MAX_LENGTH ? [`all after the first ${MAX_LENGTH} characters`] : [];
  for (const clause of clauses) {
    const draft = structuredClone(format);
    const left = readClause(clause, draft, named);
    // A clause that is mostly strange words is about something else, whatever nouns it has.
    const strange = left.length > 1 && left.length * 2 >= clause.split(" ").length;
    if (!strange) format.splice(0, format.length, ...draft);
    if (left.length)
      notUnderstood.push(
        strange || left.length === clause.split(" ").length ? clause : `“${left.join(" ")}” in: ${clause}`,
      );
  }
  for (const [names, bounds] of named) {
    for (const name of names) {
      const exact = itemsOf(format).filter((item) => item.name?.toLowerCase() === name.toLowerCase());
      // In "N integers … 0 <= A_i <= 9", the values get their name only from the bounds.
      const items = exact.length ? exact : itemsOf(format).filter((item) => !item.name);
      if (!items.length) notUnderstood.push(`the bounds of ${name}`);
      for (const item of items) Object.assign(item, bounds);
    }
  }
  for (const row of format) if (!row.items.length) row.items = [{ kind: "word" }];
  return { format, notUnderstood };
}
