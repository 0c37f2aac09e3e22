import type { Suspect } from "../engine/incident";
import { called, changed, choiceAt } from "../engine/refine";
import type { Situation } from "../engine/rule";
import type { Edit } from "../engine/solve";
import { type Choice, type Context, idOf, type Supply } from "../program/context";
import { writeScalar } from "../program/literals";
import type { Node } from "../python/tree";
import { RESULT } from "../python/uses";
import { aType } from "../values/describe";
import { type Literal, scalar } from "../values/shape";
import type { Move } from "./trial";

// Changes to parts of supplies, as moves with a plain description.

export const CONTAINER = /^(list|tuple|set|dict|collections\.\w+)$/;

const written = (value: Literal) => `\`${writeScalar(scalar(value)).replaceAll("`", "'")}\``;

export const quoted = (node: Node, otherwise: string): string =>
  node.text.length < 60 && !/[\n`]/.test(node.text) ? `\`${node.text}\`` : otherwise;

function subjectOf(suspect: Suspect): string {
  const { supply, site } = suspect;
  const name = called(suspect);
  if (supply.role === "input") return "the answer";
  // The expression that gives the part was too long to quote.
  const unnamed = site.path !== "" && name === `\`${supply.name}\``;
  return unnamed ? `${site.path === RESULT ? "the result" : "a part"} of ${name}` : name;
}

function clauseFor({ suspect, change }: Edit): string | undefined {
  const name = subjectOf(suspect);
  const before = choiceAt(suspect);
  const gained = change.keys?.find((key) => !before.keys?.includes(key));
  const lost = change.without?.find((key) => !before.without?.includes(key));
  if (change.raises) return `${name} raises \`${change.raises.replace(/\(.*/s, "")}\``;
  if (change.size === 0 || change.value === "") return `${name} is empty`;
  if (change.value !== undefined) return `${name} is ${written(change.value)}`;
  if (gained !== undefined) return `${name} has ${written(gained)}`;
  if (lost !== undefined) return `${name} has no ${written(lost)}`;
  if (change.size !== undefined) return `${name} has length ${change.size}`;
  if (change.code && /^[\w.]+$/.test(change.code) && change.code !== "object") return `${name} is \`${change.code}\``;
  if (change.code || change.members) return undefined;
  return change.type ? `${name} is ${aType(change.type)}` : `${name} has another value`;
}

/** Text that came from a file or a keyboard stays text, and a value that was spelt out gives way to a new size. */
function fitted({ suspect, change }: Edit): Choice {
  const { site } = suspect;
  const { code, value } = choiceAt(suspect);
  if (site.fixed && site.type === "str" && change.value !== undefined) return { value: String(change.value ?? "") };
  const replaces = ["type", "value", "code"].some((key) => key in change);
  const type = site.type === "NoneType" ? site.ranked[0]?.type : site.type;
  return !replaces && (code !== undefined || value !== undefined) ? { type, ...change } : change;
}

/** `purpose` describes the edits that have no plain words of their own. */
export function editing(
  situation: Pick<Situation, "source" | "context">,
  given: Edit[],
  purpose = "other values are given",
): Move {
  const edits = given.map((edit) => ({ ...edit, change: fitted(edit) }));
  const context = edits.reduce(
    (all, { suspect, change }) => changed({ source: situation.source, context: all }, suspect, change),
    situation.context,
  );
  const stands = (after: Context, { suspect: { supply, site }, change }: Edit) => {
    const choice = after.supplies.find((other) => idOf(other) === idOf(supply))?.choices[site.path];
    return Object.entries(change).every(
      ([key, value]) => Array.isArray(value) || choice?.[key as keyof Choice] === value,
    );
  };
  const standing = edits.filter((edit) => stands(context, edit));
  return {
    context,
    changes: edits.map((edit) => [idOf(edit.suspect.supply) + edit.suspect.site.path, clauseFor(edit) ?? purpose]),
    allows: (patch) => standing.every((edit) => stands(patch.context, edit)),
  };
}

export function removing(context: Context, supply: Supply, clause: string): Move {
  const id = idOf(supply);
  return {
    context: { ...context, supplies: context.supplies.filter((other) => other !== supply) },
    changes: [[id, clause]],
    allows: (patch) => patch.subject !== id,
  };
}

/** A member of a supplied object, which may not have been made as a part of its own. */
export function memberOf(owner: Suspect, name: string, operand: Node): Suspect {
  return { ...owner, operand, site: { ...owner.site, path: `${owner.site.path}.${name}`, nodes: new Set([operand]) } };
}

/** Other values for a part, the most telling first. `constants` are those that the code holds it against. */
export function otherValues({ site }: Suspect, constants: Literal[]): Choice[] {
  const values = (...all: Literal[]) => all.map((value) => ({ value }));
  const numbers = constants
    .filter((value) => typeof value === "number")
    .flatMap((value) => [value, value + 1, value - 1]);
  const texts = constants.filter((value) => typeof value === "string");
  const none = site.fixed ? [] : values(null);
  if (site.type === "bool") return values(site.shape.kind === "scalar" && !site.shape.value);
  if (/^(int|float)$/.test(site.type))
    return values(0, ...numbers.slice(0, 3), 1, -1, 100, 2, ...numbers.slice(3, 6), 1000);
  if (site.type === "str")
    return [
      ...values(...texts.slice(0, 2), "", ...numbers.slice(0, 3).map(String), "other", "0", "-1", "A b"),
      { size: 100 },
    ];
  if (site.fixed) return [];
  if (CONTAINER.test(site.type))
    return [
      { size: 0 },
      { size: 1 },
      ...texts.slice(0, 2).map((key) => ({ keys: [key] })),
      { size: 2 },
      { size: 12 },
      ...none,
    ];
  if (/^(function|class|module)$/.test(site.type)) return [];
  if (/^(pandas|numpy)/.test(site.type)) return [{ size: 0 }, { variant: 1 }, { size: 1 }];
  return [
    ...none,
    ...values(true, ...constants.slice(0, 2), 0),
    ...site.ranked.slice(0, 2).map(({ type }) => ({ type })),
  ];
}

/** The first of each list, then the second of each, and so on. */
export function* inTurns<T>(lists: T[][]): Generator<T> {
  const rounds = Math.max(0, ...lists.map((list) => list.length));
  for (let round = 0; round < rounds; round++) for (const list of lists) yield* list.slice(round, round + 1);
}
