import { keyStep } from "../python/uses";
import { type Requirement, types, values } from "./constraint";
import type { Purpose } from "./kind";
import { hasTrait, kindOf } from "./kinds";
import { entriesOf, type Literal } from "./shape";
import type { Site } from "./solve";

/** Values at and around the constants that the code holds the site against. */
function nearConstants({ type }: Site, constants: Literal[]): Requirement[] {
  const numbers = constants.filter((one) => typeof one === "number").flatMap((one) => [one, one + 1, one - 1]);
  const texts = constants.filter((one) => typeof one === "string").slice(0, 2);
  if (type === "int" || type === "float") return values(numbers.slice(0, 6));
  if (type === "str") return values([...texts, ...numbers.slice(0, 3).map(String)]);
  return hasTrait(type, "length") ? texts.map((item) => ({ kind: "has", item })) : values(constants.slice(0, 2));
}

/** A dict that is one short of a key that the code reads. */
function keysMissing({ shape, usage }: Site): Requirement[] {
  return entriesOf(shape).flatMap(([key]) =>
    key.kind === "scalar" && usage.steps.includes(keyStep(key.value)) ? [{ kind: "lacks", item: key.value }] : [],
  );
}

/** Other values for a site, the most promising first. Each is one more requirement on it. */
export function otherValues(site: Site, purpose: Purpose, constants: Literal[] = []): Requirement[] {
  const { type, shape, ranked, fixed } = site;
  const listed = kindOf(type)?.others?.[purpose];
  if (type === "bool" && (purpose === "mend" || purpose === "vary"))
    return values([shape.kind === "scalar" && !shape.value]);
  if (fixed && type !== "str" && type !== "int" && type !== "float") return [];
  if (purpose === "edge" && keysMissing(site).length) return keysMissing(site);
  if (purpose !== "vary" || listed?.length === 0) return listed ?? [];
  const retyped = types(...ranked.slice(0, 2).map((other) => other.type));
  const [first, ...rest] = listed ?? [...values([null, true, 0]), ...retyped];
  return [...(first ? [first] : []), ...nearConstants(site, constants), ...rest];
}
