import { lastPart, ownerPart, words } from "../python/table";
import { isKnownModule, topOf } from "./imports";
import { gather } from "./known";
import type { Kind } from "./library";
import { CLASSES } from "./members";
import { PARAMETER_OVERLAY, signatureOf } from "./signatures";

/** What a function wants of an argument. */
export interface Expectation extends Omit<Kind, "types"> {
  name: string;
  /** The types that do, best first. */
  types: string[];
}

const KINDS = gather((library) => library.kinds);
const KEYWORDS = gather((library) => library.keywords);
const OTHER_PARAMETERS = gather(({ modules = "", otherParameters }) => [[modules, otherParameters]]);
/** Method → its likeliest owner among those that the overlay gives a meaning. */
const LIKELIEST = new Map(
  [...PARAMETER_OVERLAY.keys()]
    .filter((name) => CLASSES.includes(ownerPart(name)))
    .reverse()
    .map((name) => [lastPart(name), name]),
);

export function expectation(name = ""): Expectation | undefined {
  const kind = KINDS.get(name);
  return kind && { ...kind, name, types: [...new Set(words(kind.types))] };
}

/** `callee` is a qualified name, or ".method" where the receiver is unknown. */
export function expectedOf(callee: string, position: number | string): Expectation | undefined {
  if (typeof position === "string") return expectation(KEYWORDS.get(position));
  const kinds = parametersOf(callee);
  const kind = kinds.at(-1) === "*" ? kinds[Math.min(position, kinds.length - 2)] : kinds[position];
  const isOther = !kind && position < 2 && isKnownModule(ownerPart(callee)) && !PARAMETER_OVERLAY.has(callee);
  return expectation(isOther ? OTHER_PARAMETERS.get(topOf(callee)) : kind);
}

function parametersOf(callee: string): string[] {
  const [owner, method] = [ownerPart(callee), lastPart(callee)];
  const own = signatureOf(callee)?.parameters;
  if (own || callee === method || isKnownModule(owner)) return own ?? [];
  const likeliest = CLASSES.includes(owner) ? undefined : LIKELIEST.get(method);
  return signatureOf(likeliest ?? `.${method}`)?.parameters ?? [];
}
