import type { Source } from "../python/source";
import type { Span } from "../python/span";
import { lastPart } from "../python/table";
import { type Node, nodeAt } from "../python/tree";
import { Usage } from "../python/usage";
import { type Constraint, isIdentity, isSamePath, type Origin, type Requirement, type Step } from "./constraint";
import { makeModule } from "./kinds/module";
import { makeClass } from "./kinds/object";
import { makeItems } from "./kinds/sequence";
import { list, type Shape } from "./shape";
import type { Hints, Make } from "./slot";
import { type Site, solve } from "./solve";
import { makeFile } from "./world/file";
import { makeAnswers } from "./world/input";
import { moduleUsage } from "./world/module";
import { makeReplacement, makeReply, replyUsage } from "./world/outside";

export type Role =
  /** A free name. */
  | "name"
  /** The base class of the method around a fragment. */
  | "base"
  | "module"
  | "file"
  /** The answers to one `input()` call. */
  | "input"
  | "arguments"
  | "environment"
  /** The body of every reply to "requests" or "urllib". */
  | "reply"
  /** Something that the browser lacks, by its dotted name: "subprocess.run". */
  | "replacement";

/** What is asked for. */
export interface SupplySpec {
  role: Role;
  name: string;
  /** All that has been settled about it, oldest first. The rest is deduced from its uses. */
  constraints?: Constraint[];
  /** Expressions that give the value, where the name does not say. */
  anchors?: Span[];
  /** For a module: the import statements that we added for it. */
  statements?: string[];
  /** Define it just above this line of the snippet, and not at the top. */
  above?: number;
}

/** One supplied thing, as the solver made it. */
export interface Supply extends SupplySpec {
  constraints: Constraint[];
  shape: Shape;
  /** Its parts, the whole first. */
  sites: [Site, ...Site[]];
}

export const idOf = ({ role, name }: Pick<Supply, "role" | "name">): string => `${role}:${name}`;

type Plan = (source: Source, spec: SupplySpec, anchored: Usage) => { usage: Usage; hints?: Hints; make?: Make };

const mentions = (source: Source, name: string) =>
  [...source.attributes(lastPart(name)), ...source.all("identifier")].filter((node) => source.qualified(node) === name);

/** For each role: where the snippet sees the supply, and how it is made. */
const PLANS: Record<Role, Plan> = {
  name: (source, { name }, anchored) => {
    const [local] = anchored.nodes;
    const variable = local && source.scopes.variableOf(local);
    const usage = new Usage(source, variable ? source.scopes.readsOf(variable, null) : source.freeReads(name));
    // The second of a pair, such as `b`, `y` or `list2`, holds other values than the first.
    const second = /(^|_)[by]s?$|B$|^(other|extra|second|right)/.test(name);
    return { usage, hints: { salt: Number(/\D([1-9])$/.exec(name)?.[1] ?? (second ? 2 : 1)) - 1 } };
  },
  base: (source) => {
    const instances = [...source.calls(/^super$/), ...source.freeReads("self")];
    return {
      usage: new Usage(source, [{ use: { kind: "base", node: source.tree }, step: "()", seeds: instances }]),
      make: makeClass,
    };
  },
  module: (source, { name, statements }) => ({ usage: moduleUsage(source, name, statements), make: makeModule }),
  file: (_, { name }, usage) => ({ usage, hints: { name: "data" }, make: (slot) => makeFile(slot, name) }),
  input: (_, __, usage) => ({ usage, make: makeAnswers }),
  arguments: (source) => ({
    usage: new Usage(source, mentions(source, "sys.argv")),
    hints: { name: "argument" },
    // The first item of `sys.argv` is the program itself.
    make: (slot) => list(makeItems(slot, { only: ["str"] }).slice(1)),
  }),
  environment: (_, __, usage) => ({ usage, hints: { only: ["str"] } }),
  reply: (source, { name }) => ({ usage: replyUsage(source, name), hints: { name: "data" }, make: makeReply }),
  replacement: (source, { name }) => ({
    usage: new Usage(source, mentions(source, name)),
    hints: { name: lastPart(name) },
    make: (slot) => makeReplacement(slot, name),
  }),
};

/** Gives a supply the shape that its uses and constraints call for. */
export function makeSupply(source: Source, spec: SupplySpec): Supply {
  const { constraints = [], anchors = [] } = spec;
  const anchored = Usage.of(source, ...anchors.map((span) => nodeAt(source.tree, span)));
  const { usage, hints, make } = PLANS[spec.role](source, spec, anchored);
  return { ...spec, constraints, ...solve(idOf(spec), usage, constraints, { name: spec.name, ...hints }, make) };
}

/** For a value that is passed to a parameter: it is seen wherever that is read. */
export function takenBy(source: Source, parameter: Node): Constraint[] {
  const reads = source.scopes.variableOf(parameter)?.reads ?? [];
  return reads.map(({ line, column, endLine, endColumn }) => ({
    kind: "seen-at",
    span: { line, column, endLine, endColumn },
    path: [],
    origin: "use",
  }));
}

/** The supply with more required of one part. */
export function constrain(
  source: Source,
  supply: Supply,
  path: Step[],
  requirements: Requirement[],
  origin: Origin = "run",
): Supply {
  // What the value is comes first, or it would sweep the others away.
  const ordered = requirements.toSorted((a, b) => Number(isIdentity(b)) - Number(isIdentity(a)));
  const added = ordered.map((requirement) => ({ ...requirement, path, origin }));
  return makeSupply(source, { ...supply, constraints: [...supply.constraints, ...added] });
}

export const siteAt = ({ sites }: Supply, path: Step[]): Site | undefined =>
  sites.find((site) => isSamePath(site.path, path));
