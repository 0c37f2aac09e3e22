import type { Choice } from "../program/context";
import type { Source } from "../python/source";
import { type Node, nodeAt } from "../python/tree";
import { Usage } from "../python/usage";
import { makerOf } from "./make";
import { deduce, type Ranked } from "./rank";
import { code, NONE, type Shape, scalar } from "./shape";
import type { Hints, Make, Spot } from "./spot";

/** One part of a supply, as it was made: the unit that blame points at and rules change. */
export interface Site {
  /** The supply's id. */
  owner: string;
  path: string;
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
}

const RAW: Record<string, string> = { str: "bytes", "io.TextIOWrapper": "io.BytesIO" };
const MAX_DEPTH = 12;
const MAX_SPOTS = 2500;

/** Makes a value that fits a usage. `make` overrides the deduction for the whole, and the parts are still deduced. */
export function build(owner: string, whole: Usage, choices: Record<string, Choice>, hints: Hints, make?: Make) {
  const sites = new Map<string, Site>();
  let spots = 0;
  // A stand-in module hides the real one, and with it that one's types.
  const isAvailable = ({ type }: Ranked) => owner !== `module:${type.split(".")[0]}`;

  function at(path: string, depth: number, given: Usage, hints: Hints, forced?: Make): Shape {
    if (depth > MAX_DEPTH || spots++ > MAX_SPOTS) return NONE;
    const choice = choices[path] ?? {};
    const known = sites.get(path);
    const usage = known?.usage ?? given.with(linked(given.source, choice));
    const name = (depth ? usage.names.find((word) => word.length > 1) : undefined) ?? hints.name ?? "";
    const ranked = known?.ranked ?? (forced ? [] : deduce(usage, { ...hints, name }).filter(isAvailable));
    const preferred = ranked.find(({ type }) => type === hints.prefer) ?? ranked[0];
    const valueType = choice.value === undefined ? undefined : scalar(choice.value).type;
    const deduced = valueType ?? preferred?.type ?? "";
    const type = choice.type ?? (hints.raw ? RAW[deduced] : undefined) ?? deduced;
    const site = known ?? {
      owner,
      path,
      name,
      type,
      shape: NONE,
      usage,
      nodes: new Set(usage.nodes),
      ranked,
      fixed: Boolean(forced) || hints.only?.length === 1,
    };
    sites.set(path, site);
    const index = hints.index ?? 0;
    const spot: Spot = {
      ...hints,
      ...{ usage, site: owner + path, path, name, index, depth, choice },
      part: (step, part, more) =>
        at(path + step, depth + 1, part, {
          name,
          index,
          plain: hints.plain,
          salt: hints.salt,
          raw: hints.raw,
          members: hints.members,
          ...more,
        }),
      chosen: (step) => Object.keys(choices).some((chosen) => chosen.startsWith(path + step)),
      alsoAt: (wider) => {
        for (const node of wider.nodes) site.nodes.add(node);
      },
    };
    const shape = choice.code === undefined ? (forced ?? makerOf(type))(spot) : code(choice.code, choice.type);
    if (!known) site.shape = shape;
    return shape;
  }

  const shape = at("", 0, whole, hints, make);
  return { shape, sites: [...sites.values()] };
}

function linked(source: Source, { links = [] }: Choice): Usage {
  const nodes = links.map((span) => nodeAt(source.tree, span));
  return new Usage(
    source,
    nodes.flatMap((node) => source.scopes.variableOf(node)?.reads ?? [node]),
  );
}
