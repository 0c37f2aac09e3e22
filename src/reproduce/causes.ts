import type { Suspect } from "../engine/incident";
import { type Fault, isKind } from "../python/fault";
import { argumentsOf, calledName, receiverOf } from "../python/nodes";
import type { Source } from "../python/source";
import { words } from "../python/table";
import { field, type Node } from "../python/tree";
import { bareType } from "../python/value";
import { isWithin, type Requirement, sizes, types, values } from "../values/constraint";
import { aType } from "../values/describe";
import { CLASS } from "../values/kind";
import { hasTrait, REAL_KINDS } from "../values/kinds";
import { encoded, textIn } from "../values/kinds/content";
import { unique } from "../values/lists";
import { otherValues } from "../values/other-values";
import { bytes, call, code, itemsOf, list, NONE, type Shape, scalar, textOf } from "../values/shape";
import type { Wanted } from "./wanted";

/** A way in which a supplied part could really be different. */
export interface Cause {
  /** Follows the part's name: "is empty". */
  says: string;
  /** What all of the part is to be, or what just one of its items is. */
  change: Requirement[] | { one: Shape };
  isLastResort?: boolean;
}

interface Lead {
  source: Source;
  wanted: Wanted;
  suspect: Suspect;
  /** The calls that the failing value is computed through. */
  calls: Node[];
}

const MESSAGE_NAMES = new Map([
  ...REAL_KINDS.map(({ type }) => [bareType(type), type] as const),
  ["string", "str"],
  ["type", CLASS],
  ["module", "module"],
  ["float64", "float"],
  ["int64", "int"],
  ["TextIOWrapper", "io.TextIOWrapper"],
]);
const OFTEN_WRONG = ["str", "list", "float", "int", "tuple"];

function namesIn(fault: Fault): (string | undefined)[] {
  if (fault.kind === "attribute") return [fault.owner.type];
  if (fault.kind === "protocol") return [fault.type];
  if (fault.kind === "truth") return [fault.type === "array" ? "ndarray" : fault.type];
  if (fault.kind === "type") return fault.role === "index" ? [fault.within, fault.got] : [fault.got];
  return fault.kind === "operands" ? fault.types : [undefined];
}

/** The types that the error accuses. Where it leaves one out, the usual culprits. */
export function accusedBy(wanted: Wanted): string[] {
  const named = namesIn(wanted.fault);
  const isOfTypes = wanted.type === "TypeError" || wanted.type === "AttributeError";
  const mentioned = [...MESSAGE_NAMES.keys()].filter((name) => name !== "type" && wanted.mentions(name));
  const names = named.flatMap((name) => name ?? (isOfTypes ? [...mentioned, ...OFTEN_WRONG] : []));
  return unique(names.flatMap((name) => MESSAGE_NAMES.get(bareType(name)) ?? []));
}

const isCell = ({ supply, site }: Suspect): boolean =>
  site.shape.kind === "scalar" &&
  ((supply.shape.kind === "encoded" && ["csv", "xlsx"].includes(supply.shape.format)) ||
    supply.sites.some(({ type, path }) => type.startsWith("pandas.") && isWithin(site.path, path)));

/** A missing cell is NaN, which is a float whatever the column holds. */
function* gapInTable({ wanted, suspect }: Lead): Generator<Cause> {
  if (!isCell(suspect) || !["float", "NaN", "nan", "NA"].some((word) => wanted.mentions(word))) return;
  const one = suspect.supply.shape.kind === "encoded" ? scalar("") : code('float("nan")', "float");
  yield { says: "has a missing value, which is the float NaN", change: { one } };
}

const BLANK_PAGE = "<html><body><p>Access denied</p></body></html>";
const MAX_POSITION = 20_000;
const MATCHERS = words("match search fullmatch");
const FINDERS = words("find select_one find_all findAll select findall");

/** A search that finds nothing gives None, or an empty list. */
function* nothingFound({ source, wanted, suspect: { site }, calls }: Lead): Generator<Cause> {
  if (!wanted.mentions("NoneType") && wanted.fault.kind !== "index") return;
  for (const search of calls) {
    const name = calledName(search);
    const [first] = argumentsOf(search);
    const sought = source.constant(first);
    if (MATCHERS.includes(name) && site.type === "str") {
      const compiled = source.resolve(receiverOf(search) ?? search);
      const pattern = source.constant(argumentsOf(compiled)[0]) ?? sought;
      const says = `does not match ${typeof pattern === "string" ? `\`${pattern}\`` : "the pattern"}`;
      for (const text of ["no match here", "?"]) yield { says, change: { one: scalar(text) } };
    }
    if (FINDERS.includes(name) && typeof sought === "string") {
      const says = `has nothing that \`${name}${field(search, "arguments")?.text}\` finds`;
      const page = scalar(BLANK_PAGE);
      if (site.type === "str" || site.type === "bytes") yield { says, change: values([BLANK_PAGE], site.type) };
      if (site.shape.kind === "encoded") yield { says, change: { one: { ...site.shape, content: page } } };
      if (site.type === "bs4.BeautifulSoup")
        yield { says, change: { one: call(site.type, "bs4:BeautifulSoup", [page, scalar("html.parser")]) } };
    }
    if (name === "get" && sought !== undefined && hasTrait(site.type, "mapping"))
      yield { says: `has no \`${first?.text}\``, change: [{ kind: "lacks", item: sought }] };
    if (name === "fetchone" && site.shape.kind === "encoded") yield { says: "has no such row", change: sizes(0) };
  }
}

function* none({ wanted, suspect: { supply, site } }: Lead): Generator<Cause> {
  if (!wanted.mentions("NoneType") || site.fixed) return;
  // Data has nulls in it. A bare name that is None explains nothing.
  const isData = site.path.length > 0 && supply.shape.kind !== "object" && supply.shape.kind !== "module";
  yield { says: "is None", change: site.path.length ? { one: NONE } : values([null]), isLastResort: !isData };
}

function* otherType({ wanted, suspect }: Lead): Generator<Cause> {
  const { site } = suspect;
  for (const type of site.fixed ? [] : accusedBy(wanted)) {
    if (type === site.type) continue;
    // A number that was read as text keeps its digits.
    const digits =
      type === "str" && site.shape.kind === "scalar" ? { one: scalar(String(site.shape.value)) } : undefined;
    const says = `${isCell(suspect) ? "holds" : "is"} ${type === CLASS ? "a class" : aType(type)}`;
    yield { says, change: digits ?? types(type) };
  }
}

function* quotedText({ wanted: { fault }, suspect: { site } }: Lead): Generator<Cause> {
  if (fault.kind !== "text" || (site.shape.kind !== "scalar" && site.shape.kind !== "encoded")) return;
  const text = fault.text ?? (fault.format === "json" ? BLANK_PAGE : "n/a");
  const says = text.trim() ? `is \`${JSON.stringify(text)}\`` : "is blank";
  if (site.shape.kind === "scalar") yield { says, change: { one: scalar(text) } };
  else if (fault.format === "json") yield { says: "is not JSON", change: { one: encoded("text", scalar(text)) } };
}

function* missingKey({ wanted: { fault }, suspect: { site } }: Lead): Generator<Cause> {
  const column = fault.kind === "attribute" && site.type === "pandas.DataFrame" ? [fault.name] : [];
  for (const item of fault.kind === "key" ? fault.keys : column) {
    const shown = `\`${JSON.stringify(item)}\``;
    if (site.shape.kind === "scalar") yield { says: `is ${shown}`, change: { one: scalar(item) } };
    else if (site.fixed || hasTrait(site.type, "key"))
      yield { says: `has no ${shown}`, change: [{ kind: "lacks", item }] };
    else yield { says: "is a `dict`", change: types("dict") };
  }
}

const holding = (size: number): Cause => ({
  says: size ? `has ${size} item${size > 1 ? "s" : ""}` : "is empty",
  change: sizes(size),
});

/** Real files end in a blank line, and are not always UTF-8. */
function* untidyFile({ wanted: { fault }, suspect: { site } }: Lead): Generator<Cause> {
  const { shape } = site;
  if (shape.kind !== "encoded" || (shape.format !== "text" && shape.format !== "csv")) return;
  if (isKind(fault, "index", "unpack")) {
    const content =
      shape.format === "csv" ? list([...itemsOf(shape.content), list([])]) : scalar(`${textOf(shape.content)}\n`);
    yield { says: "ends in a blank line", change: { one: { ...shape, content } } };
  }
  if (fault.kind !== "misuse" || fault.what !== "undecodable") return;
  const [byte, position] = [Number(fault.details.byte), Number.parseInt(fault.details.position ?? "", 10)];
  if (!(byte < 256 && position < MAX_POSITION)) return;
  const text = textIn(shape, true);
  const [before, after] = [text.padEnd(position, text).slice(0, position), text.slice(position)];
  const content = bytes(`${before}${String.fromCharCode(byte)}${after}\n`);
  const says = `is saved in another encoding than UTF-8, and so holds the byte \`${fault.details.byte}\``;
  yield { says, change: { one: encoded("binary", content) } };
}

function* otherSize({ wanted, suspect: { site } }: Lead): Generator<Cause> {
  const { fault } = wanted;
  const isSized = hasTrait(site.type, "length") || site.shape.kind === "encoded";
  if (fault.kind === "index" && site.type === "int")
    yield { says: "is past the end", change: values([fault.index ?? 10]) };
  if (!isSized) return;
  if (fault.kind === "index") {
    const named = ["list", "tuple"].find((type) => wanted.mentions(type) && type !== site.type && !site.fixed);
    for (const size of fault.size === undefined ? [1, 0] : [fault.size])
      yield { ...holding(size), change: [...(named ? types(named) : []), ...sizes(size)] };
  }
  if (fault.kind === "unpack" && site.type === "str" && fault.got === 1)
    yield { says: "has no separator in it", change: { one: scalar("oneword") } };
  if (fault.kind === "unpack") yield holding(fault.got ?? fault.expected + 1);
  if (fault.kind !== "shapes") return;
  for (const dimensions of site.type.startsWith("numpy") ? fault.shapes : [])
    yield { says: `has the shape ${dimensions.join(" × ")}`, change: [{ kind: "dimensions", dimensions }] };
  yield* unique([...fault.sizes, 0]).map(holding);
}

/** Where the message says little, the values at which code usually breaks. */
function* edge({ wanted, suspect: { site } }: Lead): Generator<Cause> {
  if (wanted.type === "TypeError" || wanted.type === "AttributeError") return;
  const purposes = wanted.fault.kind === "zero" ? (["zero"] as const) : (["edge", "invalid", "vary"] as const);
  for (const other of purposes.flatMap((purpose) => otherValues(site, purpose)).slice(0, 5)) {
    if (other.kind === "size") yield holding(other.size);
    if (other.kind === "value" && other.value !== null)
      yield { says: `is \`${JSON.stringify(other.value)}\``, change: [other] };
  }
}

/** Those that say more about the world come first. */
export const CAUSES = [quotedText, gapInTable, nothingFound, missingKey, untidyFile, otherSize, none, otherType, edge];
