import type { Suspect } from "../engine/incident";
import { called, changed, type SiteChange } from "../engine/refine";
import type { Patch, Situation } from "../engine/rule";
import { type Context, findSupply, withSupply } from "../program/context";
import { writeScalar } from "../program/literals";
import { isIdentifier } from "../python/identifiers";
import type { Node } from "../python/tree";
import { RESULT } from "../python/uses";
import { isSamePath, type Requirement, types } from "../values/constraint";
import { aType } from "../values/describe";
import { type Literal, scalar } from "../values/shape";
import type { Site } from "../values/solve";
import type { Supply } from "../values/supply";
import { idOf, siteAt } from "../values/supply";
import type { ScenarioBench } from "./bench";

/** A change to what is supplied, which may lead somewhere new. */
export interface Move {
  context: Context;
  /** For one that adds lines to the snippet. */
  bench?: ScenarioBench;
  changes: [subject: string, clause: string][];
  calls?: string[];
  /** Whether a later context still has the change. */
  stands?(context: Context): boolean;
  /** It only makes further moves possible. */
  prepares?: boolean;
}

export function patchOf(move: Move): Patch & Move {
  const [subject = "", title = ""] = move.changes[0] ?? [];
  return { ...move, subject, title, reason: "", trust: "guessed" };
}

const written = (value: Literal) => `\`${writeScalar(scalar(value)).replaceAll("`", "'")}\``;

export const quoted = (node: Node, otherwise: string): string =>
  node.text.length < 60 && node.line === node.endLine && !node.text.includes("`") ? `\`${node.text}\`` : otherwise;

export function subjectOf(suspect: Suspect): string {
  const { supply, site } = suspect;
  const name = called(suspect);
  if (supply.role === "input") return "the answer";
  if (supply.role === "reply" && !site.path.length) return "the reply";
  // The expression that gives the part was too long to quote.
  const unnamed = site.path.length > 0 && name === `\`${supply.name}\``;
  return unnamed ? `${isSamePath(site.path, [RESULT]) ? "the result" : "a part"} of ${name}` : name;
}

/** `after` is the site as the change made it. */
function clauseFor(suspect: Suspect, requirement: Requirement, after: Site | undefined): string | undefined {
  const name = subjectOf(suspect);
  switch (requirement.kind) {
    case "raises":
      return `${name} raises \`${requirement.error.split("(")[0]}\``;
    case "value":
      return requirement.value === "" ? `${name} is empty` : `${name} is ${written(requirement.value)}`;
    case "compare":
      return after?.shape.kind === "scalar" ? `${name} is ${written(after.shape.value)}` : undefined;
    case "has":
      return `${name} has ${written(requirement.item)}`;
    case "lacks":
      return `${name} has no ${written(requirement.item)}`;
    case "size":
      return requirement.size ? `${name} has length ${requirement.size}` : `${name} is empty`;
    case "shape":
      return `${name} is empty`;
    case "code":
      return requirement.code.split(".").every(isIdentifier) && requirement.code !== "object"
        ? `${name} is \`${requirement.code}\``
        : undefined;
    case "type":
      return `${name} is ${aType(requirement.type)}`;
    case "member":
      return undefined;
    default:
      return `${name} has another value`;
  }
}

/** Text that came from a file or a keyboard stays text, and a value that was spelt out gives way to a new size. */
function fitted({ suspect, requirements }: SiteChange): SiteChange {
  const isText = suspect.site.fixed && suspect.site.type === "str";
  const asText = (one: Requirement) =>
    isText && one.kind === "value" ? { ...one, value: String(one.value ?? "") } : one;
  const isResized = suspect.site.shape.kind === "code" && requirements.every(({ kind }) => kind === "size");
  return { suspect, requirements: [...(isResized ? types(suspect.site.type) : []), ...requirements.map(asText)] };
}

/** `purpose` describes the changes that have no plain words of their own. */
export function requiring(
  situation: Pick<Situation, "source" | "context">,
  given: SiteChange[],
  purpose = "other values are given",
): Move {
  const changes = given.map(fitted);
  const context = changed(situation, changes);
  const constraintsOf = ({ supplies }: Context) =>
    supplies.flatMap(({ sites }) => sites).flatMap((site) => site.constraints);
  const before = new Set(constraintsOf(situation.context));
  const added = constraintsOf(context).filter(
    (one) => !before.has(one) && ["type", "value", "code", "size", "raises", "compare"].includes(one.kind),
  );
  const describe = ({ suspect, requirements }: SiteChange) => {
    const { supply, site } = suspect;
    const after = siteAt(findSupply(context, supply.role, supply.name) ?? supply, site.path);
    const main = requirements.find(({ kind }) => kind !== "type") ?? requirements[0];
    return (main && clauseFor(suspect, main, after)) ?? purpose;
  };
  return {
    context,
    changes: changes.map((change) => [change.suspect.site.id, describe(change)]),
    stands: (later) => {
      const standing = new Set(constraintsOf(later).map((one) => JSON.stringify(one)));
      return added.every((one) => standing.has(JSON.stringify(one)));
    },
  };
}

export function removing(context: Context, supply: Supply, clause: string): Move {
  return {
    context: { ...context, supplies: context.supplies.filter((other) => other !== supply) },
    changes: [[idOf(supply), clause]],
    stands: (later) => !findSupply(later, supply.role, supply.name),
  };
}

export const supplying = (context: Context, supply: Supply, clause: string): Move => ({
  context: withSupply(context, supply),
  changes: [[idOf(supply), clause]],
});

/** A member of a supplied object, which may not have been made as a part of its own. */
export function memberOf(owner: Suspect, name: string, operand: Node): Suspect {
  const { site } = owner;
  const step = `.${name}`;
  return {
    ...owner,
    operand,
    site: { ...site, path: [...site.path, step], id: site.id + step, nodes: new Set([operand]) },
  };
}
