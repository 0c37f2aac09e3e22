import { hasMember } from "../libraries/members";
import { suggestedType } from "../libraries/names";
import { lastName } from "../python/nodes";
import { methodsOf, type Source } from "../python/source";
import { descendants, field, type Node } from "../python/tree";
import type { Usage } from "../python/usage";
import { EACH, type Use } from "../python/uses";
import { expectationsOf, isTelling, vote, voteOnExpectation } from "./evidence";
import type { Hints } from "./spot";
import { CLASS, JSON_TYPES, OBJECT, REAL_TYPES } from "./types";

export interface Ranked {
  type: string;
  score: number;
}

/** More uses than this add nothing but time. */
const MAX_USES = 200;
const TABLE = "pandas.DataFrame";
const NAME_BONUS = 2.5;

/** The types that can do all that the snippet asks of a value, likeliest first. */
export function deduce(usage: Usage, hints: Hints & { name: string }): Ranked[] {
  const { name, expected } = hints;
  if (hints.wholeColumn) return (hints.only ?? []).map((type) => ({ type, score: 0 }));
  const uses = usage.uses.slice(0, MAX_USES);
  const suggested = suggestedType(name);
  const attributes = usage.all("attribute");
  const expectations = [...expectationsOf(usage), ...(expected ? [expected] : [])];
  const container = usage.has("iterate", "index", "attribute", "contains", "unpack") || expectations.length > 0;
  const ranked: Ranked[] = [];
  for (const type of REAL_TYPES) {
    const votes = uses.map((use) => vote(use, type, usage.source));
    if (votes.includes(false) || (type.name === TABLE && suggested !== TABLE && onlyByColumns(usage))) continue;
    // The same use many times over is hardly more evidence than once.
    const total = [...new Set(votes as number[])].reduce((sum, value) => sum + value, 0);
    if (!holdsItems(type.name, usage)) continue;
    // With nothing to show that it holds items, a single value is the better guess.
    const unfounded = type.name === "list" && !container ? -1 : 0;
    const named = type.name === suggested ? NAME_BONUS + Math.max(0, -type.prior) : unfounded;
    ranked.push({
      type: type.name,
      score: type.prior + total + named + (expected ? voteOnExpectation(expected, type.name) : 0),
    });
  }

  const capitalised = /^_?[A-Z]/.test(name) && /[a-z]/.test(name);
  const mustBeClass =
    usage.has("base", "catch") ||
    usage.calls("__init__").length > 0 ||
    expectations.some((wanted) => wanted.name === "class");
  if (mustBeClass || usage.has("annotation") || (capitalised && usage.has("call", "raise")))
    ranked.push({ type: CLASS, score: mustBeClass ? 20 : 6 });
  else if (capitalised && usage.uses.every((use) => use.kind === "keep")) ranked.push({ type: CLASS, score: -6 });
  const plainObject = attributes.length > 0 && !uses.some(isTelling);
  const own = /^(self|cls)$/.test(name) && attributes.length ? 20 : 0;
  const objectScore =
    (plainObject ? 1 : -3) + (suggested === OBJECT && attributes.length ? 3 : 0) - (expectations.length ? 5 : 0) + own;
  ranked.push({ type: usage.has("raise") && !capitalised ? "Exception" : OBJECT, score: objectScore });

  const only = hints.only ?? (hints.plain ? JSON_TYPES : undefined);
  const allowed = ranked.filter(({ type }) => !only || only.includes(type));
  return allowed.length ? allowed.sort((a, b) => b.score - a.score) : (only ?? []).map((type) => ({ type, score: 0 }));
}

/** Types whose items are always of one type. */
const ITEM_TYPES: Record<string, string> = { str: "str", bytes: "int", range: "int", "array.array": "int" };

/** Whether the type's own items can do what the code asks of the value's items. */
function holdsItems(type: string, usage: Usage): boolean {
  const item = REAL_TYPES.find(({ name }) => name === ITEM_TYPES[type]);
  const steps = usage.steps.filter((step) => step === EACH || step.startsWith("["));
  const fits = (use: Use) => item && vote(use, item, usage.source) !== false && use.kind !== "unpack";
  return !item || steps.every((step) => usage.part(step).uses.slice(0, MAX_USES).every(fits));
}

/** Any attribute could be a table's column, so something else must show that it is a table. */
function onlyByColumns(usage: Usage): boolean {
  const attributes = usage.all("attribute");
  const shown = usage.has("index") || attributes.some((use) => isTelling(use) && hasMember(TABLE, use.name));
  return !shown && attributes.some((use) => !hasMember(TABLE, use.name));
}

/** The paper's D1: a top-level class of the snippet that has every attribute asked of the value. */
export function ownClassFor(usage: Usage): Node | undefined {
  const wanted = usage.all("attribute").filter((use) => !use.store);
  if (!wanted.length) return undefined;
  return ownClasses(usage.source).find((definition) => {
    const fields = descendants(definition)
      .filter((node) => node.field === "left")
      .map(lastName);
    const members = new Set([...fields, ...methodsOf(definition).map((method) => field(method, "name")?.text)]);
    // A class of the snippet may also just share a method's name with a list.
    const special = (kind: Use["kind"], ...methods: string[]) =>
      !usage.has(kind) || methods.some((name) => members.has(name));
    return (
      wanted.every((use) => members.has(use.name)) &&
      special("index", "__getitem__") &&
      special("iterate", "__iter__", "__getitem__")
    );
  });
}

export function ownClasses(source: Source): Node[] {
  return source
    .all("class_definition")
    .filter(({ parent }) => (parent?.type === "decorated_definition" ? parent.parent : parent) === source.tree);
}

/** The first top-level line at which a class of the snippet exists. */
export function lineAfter(source: Source, definition: Node): number | undefined {
  return source.tree.children.find(({ start }) => start >= definition.end)?.line;
}
