import { argumentsOf, calledName, literalOf, stringOf } from "../../python/nodes";
import type { Source } from "../../python/source";
import { words } from "../../python/table";
import { descendants, type Node } from "../../python/tree";
import { ITEM } from "../../python/uses";
import { isSamePath, isWithin, type Requirement, sizes, types } from "../../values/constraint";
import { aType } from "../../values/describe";
import { isInvented } from "../../values/kind";
import { hasTrait } from "../../values/kinds";
import { inTurns, unique } from "../../values/lists";
import type { Literal } from "../../values/shape";
import type { Site } from "../../values/solve";
import type { Supply } from "../../values/supply";
import { type Clues, variationsOf } from "../../values/variations";
import type { Incident, Suspect } from "../incident";
import { isOurs, type SiteChange } from "../refine";
import { CONVERSIONS, type Operation } from "./operations";

/** Changes that may give an idle operation something to do. */
export interface Candidate {
  changes: SiteChange[];
  /** What the value gets: "a repeated value". */
  gives: string;
  /** It is known to help an operation of this name. */
  isApt: boolean;
}

const MATCHERS = words("search match fullmatch findall finditer sub subn split compile extract contains replace");
/** These do nothing to a flat list of numbers. */
const OF_GRIDS = words("reshape flatten ravel transpose tolist axis");
const MAX_SITES = 8;
const MAX_CLUES = 4;
const MAX_ROWS = 12;
export const TABLE_ROWS = 6;

/** A table, or a file that holds one. */
export const isTable = ({ type, shape }: Site): boolean =>
  type === "pandas.DataFrame" ||
  type === "pandas.Series" ||
  (shape.kind === "encoded" && ["csv", "xlsx"].includes(shape.format));

export const isDatabase = ({ shape }: Supply): boolean => shape.kind === "encoded" && shape.format === "sqlite";

function patternsIn(source: Source, nodes: Node[]): string[] {
  const calls = nodes.filter((node) => node.type === "call" && MATCHERS.includes(calledName(node)));
  const texts = calls.map((call) => source.constant(argumentsOf(call)[0]));
  return unique(texts.filter((text) => typeof text === "string")).filter((text) => /[\\[(*+?|{]/.test(text));
}

/** The literals in and behind the idle operations, nearest first. A number in a query counts too. */
function cluesFor(incident: Incident, idle: Operation[]): Omit<Clues, "neighbours" | "areCells"> {
  const { source } = incident;
  const around = idle.flatMap(({ node }) => [...descendants(node), ...(node.parent?.children ?? [])]);
  const nodes = unique([...around, ...incident.trail(idle.map(({ node }) => node))]);
  const patterns = patternsIn(source, nodes);
  const literals = nodes.filter((node) => node.field !== "subscript").map((node) => literalOf(node));
  const quoted = nodes.flatMap((node) => [
    ...(stringOf(node) ?? "").matchAll(/[<>=] *(?:(-?\d+\.?\d*)|['"]([^'"]+))/g),
  ]);
  const numbers = [...literals, ...quoted.map(([, number]) => number && Number(number))].filter(
    (one) => typeof one === "number",
  );
  const texts = [...quoted.map(([, , text]) => text), ...literals].filter((one) => typeof one === "string");
  return {
    patterns: patterns.slice(0, MAX_CLUES),
    numbers: unique(numbers).slice(0, MAX_CLUES),
    texts: unique(texts)
      .filter((text) => text && text.length < 30 && !patterns.includes(text))
      .slice(0, MAX_CLUES),
  };
}

const samples = (values: Literal[]): Requirement[] => [{ kind: "samples", values }];
const typeOfValues = (values: Literal[]) => typeof values.find((value) => value !== null);

function ofValues(suspect: Suspect, all: Suspect[], found: ReturnType<typeof cluesFor>, names: string[]): Candidate[] {
  const { site, supply } = suspect;
  const holder = supply.sites.find(({ path }) => isSamePath(path, site.path.slice(0, -1)));
  // What is only compared or looked up can take the type of what it should find.
  const isFree =
    !site.fixed &&
    (site.path.at(-1) === "<key>" || (!site.path.length && site.usage.all("operator").some(({ op }) => op === "==")));
  const neighbours = all
    .filter(
      (other) => other.site !== site && (isFree || typeOfValues(other.site.literals) === typeOfValues(site.literals)),
    )
    .map((other) => other.site.literals.filter((value) => value !== null));
  const areCells = site.type === "numpy.ndarray" || (holder !== undefined && isTable(holder));
  const mustDiffer = site.path.at(-1) === "<key>" || holder?.type === "set";
  return variationsOf(site.literals, { ...found, neighbours: neighbours.slice(0, 3), areCells })
    .filter(([, values]) => unique(values.flatMap((value) => (value === null ? [] : typeof value))).length === 1)
    .filter(([, values]) => !mustDiffer || unique(values).length === values.length)
    .map(([{ gives, helps }, values]) => ({
      changes: [{ suspect, requirements: samples(values) }],
      gives,
      isApt: helps.some((name) => names.includes(name)),
    }));
}

function ofStructure(suspect: Suspect, numbers: number[], idle: Operation[]): Candidate[] {
  const { site, supply } = suspect;
  const one = (gives: string, requirement: Requirement, isApt = false): Candidate => ({
    changes: [{ suspect, requirements: [requirement] }],
    gives,
    isApt,
  });
  const isConverted = idle.some(
    ({ name, node }) => CONVERSIONS.includes(name) && argumentsOf(node).some((given) => site.nodes.has(given)),
  );
  const others = site.ranked
    .map(({ type }) => type)
    .filter((type) => type !== site.type && !isInvented(type) && !type.includes("."));
  const retyped =
    isConverted && !site.fixed
      ? others.slice(0, 3).flatMap((type) => types(type).map((each) => one(`another type, ${aType(type)}`, each, true)))
      : [];
  const isFlat = site.type === "int" && site.path.at(-1) === ITEM && idle.some(({ name }) => OF_GRIDS.includes(name));
  if (isFlat) return types("list").map((nested) => one("rows and columns", nested, true));
  if (site.type === "str" || !(hasTrait(site.type, "length") || isTable(site) || supply.role === "file"))
    return retyped;

  // A window or a "top ten" needs more items than it takes.
  const wanted = numbers
    .filter((count) => Number.isInteger(count) && count > 2 && count < MAX_ROWS)
    .map((count) => count + 2);
  const grown = sizes(...wanted, ...(isTable(site) ? [] : [5, 3])).map((size, i) =>
    one("more items", size, i < wanted.length),
  );
  if (site.type === "numpy.ndarray")
    return [...retyped, ...grown, one("rows and columns", { kind: "dimensions", dimensions: [2, 3] })];
  const parts = supply.sites.filter(
    ({ path, literals }) => path.length > site.path.length && isWithin(path, site.path) && literals.length > 2,
  );
  const ragged = site.path.length
    ? [
        one(
          "rows of different lengths",
          { kind: "ragged" },
          idle.some(({ node }) => node.text.includes("len(")),
        ),
      ]
    : [];
  if (!isTable(site)) return [...retyped, ...ragged, ...grown];
  const changes = parts.map((part) => ({
    suspect: { ...suspect, site: part },
    requirements: samples(part.literals.with(-1, part.literals[0] ?? null)),
  }));
  const repeated =
    changes.length > 1
      ? [{ changes, gives: "a repeated row", isApt: idle.some(({ name }) => name.includes("duplicate")) }]
      : [];
  return [...repeated, ...grown, one("another column", { kind: "width", width: parts.length + 1 })];
}

/** Whether the top of the program or a file holds the value, so that it can change without the snippet's lines moving. */
export const isVariable = (suspect: Pick<Suspect, "supply" | "site">): boolean =>
  isOurs(suspect) && !suspect.supply.above && ["name", "file", "reply", "input"].includes(suspect.supply.role);

/** What to try for the idle operations, the most promising first. */
export function candidatesFor(incident: Incident, idle: Operation[]): Candidate[] {
  const reaching = incident.suspects("value", unique(idle.map(({ node }) => node)));
  // The code does not name the database that a query reads.
  const stored = incident.all().filter(({ supply }) => isDatabase(supply));
  const suspects = [...reaching, ...stored].filter(isVariable);
  const holding = suspects.filter(({ site }) => site.literals.length && site.type !== "bool").slice(0, MAX_SITES);
  const found = cluesFor(incident, idle);
  const names = idle.map(({ name }) => name);
  const lists = [
    ...holding.map((suspect) => ofValues(suspect, holding, found, names)),
    ...suspects.slice(0, MAX_SITES).map((suspect) => ofStructure(suspect, found.numbers, idle)),
  ];
  return [true, false].flatMap((apt) => inTurns(lists.map((list) => list.filter(({ isApt }) => isApt === apt))));
}
