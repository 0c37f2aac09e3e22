import { type Node, nodeAt } from "../python/tree";
import { Usage } from "../python/usage";
import { RESULT } from "../python/uses";
import {
  type Constraint,
  type Identity,
  inForce,
  isIdentity,
  isSamePath,
  isWithin,
  type Step,
  satisfies,
  satisfying,
  typeIn,
} from "./constraint";
import { hasTrait, makerOf } from "./kinds";
import { deduce, type Ranked } from "./rank";
import type { Literal } from "./shape";
import { code, mapLiterals, NONE, type Shape, scalar } from "./shape";
import type { Hints, Make, Slot } from "./slot";

/** One part of a supply, as it was made: the unit that blame points at and rules constrain. */
export interface Site {
  /** The supply's id. */
  owner: string;
  path: Step[];
  /** Names it among the sites of all supplies. */
  id: string;
  name: string;
  type: string;
  shape: Shape;
  usage: Usage;
  /** The expressions that give it. */
  nodes: Set<Node>;
  /** The types that its uses allow, likeliest first. */
  ranked: Ranked[];
  /** Its type cannot change, as a line of a file is always text. */
  fixed: boolean;
  /** Every literal that was made here: one for each item, where the site is the items of a list. */
  literals: Literal[];
  /** Those in force on this very part. */
  constraints: Constraint[];
}

const RAW: Record<string, string> = { str: "bytes", "io.TextIOWrapper": "io.BytesIO" };
/** How many times a value may hold another like itself: a tree's levels, or the links of a chain of calls. */
const MAX_LEVELS = 3;
const MAX_LINKS = 6;
/** Past this many values, recursive data gets one level only. */
const MANY_VALUES = 2500;

/** Makes a value that fits a usage and the constraints. `make` overrides the deduction for the whole. */
export function solve(owner: string, whole: Usage, all: Constraint[], hints: Hints, make?: Make) {
  const sites = new Map<string, Site>();
  const active = inForce(all);
  const shift = active.findLast((one) => one.kind === "shift")?.by ?? 0;
  let count = 0;

  function newSite(path: Step[], given: Usage, hints: Hints, isForced: boolean): Site {
    const constraints = unspelt(active.filter((one) => isSamePath(one.path, path)));
    const usage = given.with(seenAt(given, constraints));
    const name = (path.length ? usage.names.find((word) => word.length > 1) : undefined) ?? hints.name ?? "";
    const deduced = isForced ? [] : deduce(usage, { ...hints, name });
    // A stand-in module hides the real one, and with it that one's types.
    const ranked = deduced.filter(({ type }) => owner !== `module:${type.split(".")[0]}`);
    const fixed = isForced || hints.only?.length === 1;
    const id = owner + path.join("");
    return {
      owner,
      path,
      id,
      name,
      type: "",
      shape: NONE,
      usage,
      nodes: new Set(usage.nodes),
      ranked,
      fixed,
      literals: [],
      constraints,
    };
  }

  function valueAt(path: Step[], outer: Site[], given: Usage, hints: Hints, forced?: Make): Shape {
    const key = JSON.stringify(path);
    const known = sites.get(key);
    const site = known ?? newSite(path, given, hints, forced !== undefined);
    sites.set(key, site);
    const identity = site.constraints.find(isIdentity);
    const type = typeFor(site, identity, hints);
    const { usage, name, constraints } = site;
    const index = hints.index ?? 0;
    const { plain, salt, raw, members } = hints;
    const isConstrained = (...steps: Step[]) => active.some((one) => isWithin(one.path, [...path, ...steps]));
    const slot: Slot = {
      ...hints,
      id: site.id,
      usage,
      path,
      name,
      // An even step keeps which siblings pass the code's tests.
      index: isSingle(type) || type === "numpy.ndarray" ? index + 2 * shift : index,
      constraints,
      isConstrained,
      part: (step, part, more) =>
        valueAt([...path, step], [...outer, site], part, { name, index, plain, salt, raw, members, ...more }),
      likeliest: (other, more) => deduce(other, { name: "", ...more })[0]?.type,
      alsoAt: (wider) => {
        for (const node of wider.nodes) site.nodes.add(node);
      },
    };
    const leaf = isConstrained() ? undefined : endOfRecursion(site, type, outer, count++ > MANY_VALUES);
    const made = spelt(identity) ?? (leaf ?? forced ?? makerOf(type))(slot);
    const sampled = withSamples(made, site);
    const shape = withinBounds(sampled, site);
    if (!known)
      Object.assign(site, { shape, type: shape.kind === "scalar" && (leaf || shape !== sampled) ? shape.type : type });
    return shape;
  }

  const shape = valueAt([], [], whole, hints, make);
  return { shape, sites: [...sites.values()] as [Site, ...Site[]] };
}

const isSingle = (type: string): boolean => hasTrait(type, "hash") && type !== "tuple";

function seenAt({ source }: Usage, constraints: Constraint[]): Usage {
  const nodes = constraints.flatMap((one) => (one.kind === "seen-at" ? [nodeAt(source.tree, one.span)] : []));
  return new Usage(
    source,
    nodes.flatMap((node) => source.scopes.variableOf(node)?.reads ?? [node]),
  );
}

/** A value that we spelt out keeps only its type when it is then asked for another size or content. */
function unspelt(constraints: Constraint[]): Constraint[] {
  return constraints.flatMap((one, i): Constraint[] => {
    const reshapes = ({ kind, origin }: Constraint) =>
      origin === one.origin && !["seen-at", "compare", "samples", "shift"].includes(kind);
    if (!isIdentity(one) || one.kind === "type" || !constraints.slice(i + 1).some(reshapes)) return [one];
    const type = typeIn(one);
    return type && type !== "NoneType" ? [{ kind: "type", type, path: one.path, origin: one.origin }] : [];
  });
}

function typeFor({ ranked }: Site, identity: Identity | undefined, { prefer, raw }: Hints): string {
  const deduced = (ranked.find(({ type }) => type === prefer) ?? ranked[0])?.type ?? "";
  const type = (identity && typeIn(identity)) ?? deduced;
  return (raw && (identity?.kind === "shape" || !identity?.type) ? RAW[type] : undefined) ?? type;
}

/** The value itself, where a constraint spells it out. A literal is left to the maker of its type. */
function spelt(identity: Identity | undefined): Shape | undefined {
  if (identity?.kind === "code") return code(identity.code, identity.type);
  return identity?.kind === "shape" ? identity.shape : undefined;
}

/** Code that calls itself on a part of its value asks for data without end, so the data stops as real data does. */
function endOfRecursion(site: Site, type: string, outer: Site[], isLarge: boolean): Make | undefined {
  if (isSingle(type)) return undefined;
  const nodes = [...site.usage.nodes];
  const alike = outer.filter(({ usage }) => nodes.some((node) => usage.nodes.has(node)));
  const [first] = alike;
  if (!first) return undefined;
  const steps = site.path.slice(first.path.length);
  if (steps.includes(RESULT)) return alike.length >= (isLarge ? 2 : MAX_LINKS) ? () => NONE : undefined;
  const isTested = site.usage.all("argument").some(({ callee }) => callee === "isinstance" || callee === "type");
  const isLast = alike.length >= (isLarge ? 1 : MAX_LEVELS);
  if (isTested) return (slot) => makerOf(isLast || slot.index % 2 === 0 || alike.length > 1 ? "int" : type)(slot);
  // A node's list of children is where a tree ends.
  if (type === "list" && (isLast || steps.length > 1)) return () => ({ kind: "collection", type, items: [] });
  return isLast ? () => NONE : undefined;
}

/** The value with the site's next samples in it. Its literals are noted at the site. */
function withSamples(shape: Shape, { constraints, literals }: Site): Shape {
  const samples = constraints.findLast((one) => one.kind === "samples")?.values ?? [];
  return mapLiterals(shape, (usual) => {
    const value = samples[literals.length];
    literals.push(value === undefined ? usual.value : value);
    if (value === undefined) return usual;
    if (value === null && shape.kind === "call") return code('float("nan")', "float");
    const keepsType = typeof value === typeof usual.value && usual.type !== "int";
    return keepsType ? { ...usual, value } : scalar(value);
  });
}

/** The value, or the nearest that meets every comparison. Text that cannot change its type holds the number as text. */
function withinBounds(shape: Shape, { constraints, fixed }: Site): Shape {
  const bounds = constraints.filter((one) => one.kind === "compare");
  if (!bounds.length) return shape;
  const value = shape.kind === "scalar" ? shape.value : undefined;
  const isNumeral = fixed && typeof value === "string" && bounds.some(({ bound }) => typeof bound === "number");
  const meets = (one: (typeof bounds)[number]) =>
    value === undefined ? one.op === "!=" : satisfies(isNumeral ? Number(value) : value, one);
  const found = bounds.every(meets) ? undefined : satisfying(bounds);
  return found === undefined ? shape : scalar(isNumeral ? String(found) : found);
}
