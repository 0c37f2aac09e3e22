import type { Suspect } from "../engine/incident";
import { called, changed, type SiteChange } from "../engine/refine";
import type { Situation } from "../engine/rule";
import { type Context, findSupply } from "../program/context";
import { writeScalar } from "../program/literals";
import type { Node } from "../python/tree";
import { RESULT } from "../python/uses";
import { isSamePath, type Requirement } from "../values/constraint";
import { aType } from "../values/describe";
import { type Literal, scalar } from "../values/shape";
import type { Site } from "../values/solve";
import type { Supply } from "../values/supply";
import { idOf, siteAt } from "../values/supply";
import type { Move } from "./trial";

// Changes to parts of supplies, as moves with a plain description.

const written = (value: Literal) => `\`${writeScalar(scalar(value)).replaceAll("`", "'")}\``;

export const quoted = (node: Node, otherwise: string): string =>
  node.text.length < 60 && !/[\n`]/.test(node.text) ? `\`${node.text}\`` : otherwise;

function subjectOf(suspect: Suspect): string {
  const { supply, site } = suspect;
  const name = called(suspect);
  if (supply.role === "input") return "the answer";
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
      return /^[\w.]+$/.test(requirement.code) && requirement.code !== "object"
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

/** Text that came from a file or a keyboard stays text. */
function fitted({ suspect, requirements }: SiteChange): SiteChange {
  const isText = suspect.site.fixed && suspect.site.type === "str";
  const asText = (one: Requirement) =>
    isText && one.kind === "value" ? { ...one, value: String(one.value ?? "") } : one;
  return { suspect, requirements: requirements.map(asText) };
}

/** `purpose` describes the changes that have no plain words of their own. */
export function editing(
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
    allows: (patch) => {
      const standing = new Set(constraintsOf(patch.context).map((one) => JSON.stringify(one)));
      return added.every((one) => standing.has(JSON.stringify(one)));
    },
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
  const { site } = owner;
  const step = `.${name}`;
  return {
    ...owner,
    operand,
    site: { ...site, path: [...site.path, step], id: site.id + step, nodes: new Set([operand]) },
  };
}
