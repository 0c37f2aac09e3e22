import type { Context } from "../program/context";
import { calledName } from "../python/nodes";
import { slice } from "../python/slice";
import type { Source } from "../python/source";
import { table } from "../python/table";
import type { Node } from "../python/tree";
import { isReal } from "../values/constraint";
import type { Shape } from "../values/shape";
import type { Role, Supply } from "../values/supply";
import { textsIn } from "../values/texts";

/** What an expression gets from outside the snippet. */
export interface Given {
  texts: string[];
  /** We made it up, and not the user or the post. */
  ours: boolean;
  supply?: Supply;
  shape?: Shape;
}

const WORLD = table<Role>([
  ["input() raw_input() sys.stdin fileinput", "input"],
  ["sys.argv parse_args() parse_known_args()", "arguments"],
  ["os.environ os.getenv", "environment"],
  ["open()", "file"],
]);

/** The supplied text that each expression of the snippet can hold, on any branch. */
export class SuppliedTexts {
  private readonly sites = new Map<Node, Given>();

  constructor(
    private readonly source: Source,
    private readonly context: Context,
    /** Standard input that we wrote as a whole. */
    private readonly typed: string[],
  ) {
    for (const supply of context.supplies) {
      for (const { nodes, shape } of supply.sites) {
        const given = { texts: textsIn(shape), ours: !isReal(supply), supply, shape };
        for (const node of nodes) this.sites.set(node, given);
      }
    }
  }

  at(node: Node): Given | undefined {
    return this.sites.get(node);
  }

  /** Every text of ours, wherever it goes. */
  get all(): string[] {
    return [...this.typed, ...this.textsOf(this.context.supplies)];
  }

  /** What we made up that has a part in the expression's value. */
  reaching(expression: Node): Given[] {
    const [nearest, all] = [new Set<Given>(), new Set<Given>()];
    slice(this.source, [expression], "value", ({ node }) => {
      const site = this.sites.get(node);
      if (site) nearest.add(site);
      return !site;
    });
    slice(this.source, [expression], "value", ({ node }) => {
      for (const given of [this.sites.get(node), this.fromTheWorld(node)]) if (given) all.add(given);
      return true;
    });
    // In `settings["out"]`, the rest of `settings` plays no part.
    const narrowed = new Set([...nearest].map(({ supply }) => supply));
    const isWider = (one: Given) => !nearest.has(one) && one.shape?.kind !== "scalar" && narrowed.has(one.supply);
    return [...all].filter((one) => one.ours && !isWider(one));
  }

  private textsOf(supplies: Supply[]): string[] {
    return supplies.filter((supply) => !isReal(supply)).flatMap(({ shape }) => textsIn(shape));
  }

  /** A branch that did not run reads the same input, arguments, environment and files as those that did. */
  private fromTheWorld(node: Node): Given | undefined {
    const name = node.type === "call" ? `${calledName(node)}()` : this.source.qualified(node);
    const isReader = node.type === "call" && (name.startsWith("read") || name.startsWith("load"));
    const role = WORLD.get(name) ?? (isReader ? "file" : undefined);
    if (role === "input" && this.typed.length) return { texts: this.typed, ours: true };
    if (!role || this.sites.has(node)) return undefined;
    const texts = this.textsOf(this.context.supplies.filter((supply) => supply.role === role));
    return texts.length ? { texts, ours: true } : undefined;
  }
}
