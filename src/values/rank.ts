import { hasMember } from "../libraries/members";
import { suggestedType } from "../libraries/names";
import type { Usage } from "../python/usage";
import { EACH, type Use } from "../python/uses";
import { isTelling, vote, voteOnExpectation } from "./evidence";
import { expectationsOf } from "./expected";
import { CLASS, JSON_TYPES, OBJECT } from "./kind";
import { EVIDENT_KINDS, kindOf, REAL_KINDS } from "./kinds";
import type { Hints } from "./slot";
import { hasColumn, isSurelyTable, TABLE } from "./table-evidence";

export interface Ranked {
  type: string;
  score: number;
}

/** More uses than this add nothing but time. */
const MAX_USES = 200;
const EVIDENT_SCORE = 10;
const NAME_BONUS = 2.5;
const COLUMN_BONUS = 4;
/** How far below the best a type may be, for what is surely a table. */
const NEAR = 4;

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
  for (const kind of REAL_KINDS) {
    const votes = uses.map((use) => vote(use, kind, usage.source));
    if (votes.includes(false) || (kind.type === TABLE && suggested !== TABLE && onlyByColumns(usage))) continue;
    // The same use many times over is hardly more evidence than once.
    const total = [...new Set(votes as number[])].reduce((sum, value) => sum + value, 0);
    if (!holdsItems(kind.type, usage)) continue;
    // With nothing to show that it holds items, a single value is the better guess.
    const unfounded = kind.type === "list" && !container ? -1 : 0;
    const named = kind.type === suggested ? NAME_BONUS + Math.max(0, -kind.prior) : unfounded;
    const byColumns = kind.type === TABLE && !hints.only && hasColumn(usage) ? COLUMN_BONUS : 0;
    ranked.push({
      type: kind.type,
      score: kind.prior + total + named + byColumns + (expected ? voteOnExpectation(expected, kind.type) : 0),
    });
  }

  if (!hints.only && !hints.plain && isSurelyTable(usage, name)) {
    const best = Math.max(...ranked.map(({ score }) => score));
    const near = ranked.filter(({ score }) => score > best - NEAR).sort((a, b) => b.score - a.score);
    return near.length ? near : [{ type: TABLE, score: 0 }];
  }

  for (const kind of EVIDENT_KINDS) {
    const isWanted = kind.isEvident?.(usage, name) || expectations.some(({ types }) => types.includes(kind.type));
    if (isWanted && attributes.every((use) => hasMember(kind.type, use.name))) {
      ranked.push({ type: kind.type, score: EVIDENT_SCORE });
    }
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
  const own = (name === "self" || name === "cls") && attributes.length ? 20 : 0;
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
  const item = kindOf(ITEM_TYPES[type] ?? "");
  const steps = usage.steps.filter((step) => step === EACH || step.startsWith("["));
  const fits = (use: Use) => item && vote(use, item, usage.source) !== false && use.kind !== "unpack";
  return !item || steps.every((step) => usage.part(step).uses.slice(0, MAX_USES).every(fits));
}

/** Any attribute could be a table's column, so something else must show that it is a table. */
function onlyByColumns(usage: Usage): boolean {
  const attributes = usage.all("attribute");
  const shown =
    usage.has("index") || hasColumn(usage) || attributes.some((use) => isTelling(use) && hasMember(TABLE, use.name));
  return !shown && attributes.some((use) => !hasMember(TABLE, use.name));
}
