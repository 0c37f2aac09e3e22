import { follow } from "./follow";
import { isStore, lastName } from "./nodes";
import type { Source } from "./source";
import { isA, type Node } from "./tree";
import { EACH, type Finding, keyStep, type Seed, type Use } from "./uses";

// Code can feed a value back into itself, so following it needs bounds.
const MAX_DETOURS = 3;
const MAX_SEEDS = 500;

/** All that the snippet does with one value, found by following it forwards through names, loops and calls. */
export class Usage {
  readonly uses: Use[] = [];
  /** The expressions that give the value. */
  readonly nodes = new Set<Node>();
  /** The names that it is bound to. */
  readonly names: string[] = [];
  private readonly parts = new Map<string, Seed[]>();
  private readonly cache = new Map<string, Usage>();

  constructor(
    readonly source: Source,
    readonly seeds: Seed[],
    detours = 0,
  ) {
    const pending = [...new Set(seeds)];
    const targets = new Set<Node>();
    const note = (findings: Finding[]) => {
      for (const found of findings) {
        if ("same" in found) pending.push(found.same);
        else if ("part" in found) this.seedsOf(found.part).push(found.seed);
        else this.uses.push(found);
      }
    };
    for (const seed of pending) {
      if ("use" in seed) {
        this.uses.push(seed.use);
        if (seed.step) this.seedsOf(seed.step).push(...(seed.seeds ?? []));
      } else if ("target" in seed) {
        if (!targets.has(seed.target)) note(this.receive(seed.target));
        targets.add(seed.target);
      } else if ("via" in seed) {
        if (detours >= MAX_DETOURS || pending.length > MAX_SEEDS) continue;
        let found: Seed[] = [seed.via];
        for (const step of seed.steps) found = new Usage(source, found, detours + 1).parts.get(step) ?? [];
        pending.push(...found);
      } else if (!this.nodes.has(seed)) {
        this.nodes.add(seed);
        note(follow(seed, source));
      }
    }
  }

  static of(source: Source, ...nodes: Node[]): Usage {
    return new Usage(source, nodes);
  }

  get steps(): string[] {
    return [...this.parts.keys()];
  }

  /** The usage of a part, or of a part of a part. */
  part(...[step, ...rest]: string[]): Usage {
    if (step === undefined) return this;
    const usage = this.cache.get(step) ?? new Usage(this.source, this.parts.get(step) ?? []);
    this.cache.set(step, usage);
    return usage.part(...rest);
  }

  /** One value that has the uses of them all. */
  with(...others: Usage[]): Usage {
    const filled = [this, ...others].filter((usage) => usage.seeds.length);
    return filled.length > 1
      ? new Usage(
          this.source,
          filled.flatMap((usage) => usage.seeds),
        )
      : (filled[0] ?? this);
  }

  all<Kind extends Use["kind"]>(kind: Kind): (Use & { kind: Kind })[] {
    return this.uses.filter((use): use is Use & { kind: Kind } => use.kind === kind);
  }

  has(...kinds: Use["kind"][]): boolean {
    return this.uses.some((use) => kinds.includes(use.kind));
  }

  /** The calls of its methods of these names. */
  calls(...methods: string[]): Node[] {
    return methods
      .flatMap((name) => (this.parts.has(`.${name}`) ? this.part(`.${name}`).all("call") : []))
      .map((use) => use.node);
  }

  private seedsOf(step: string): Seed[] {
    const seeds = this.parts.get(step) ?? [];
    this.parts.set(step, seeds);
    return seeds;
  }

  /** What becomes of the value when it is assigned to the target. */
  private receive(target: Node): Finding[] {
    const { scopes } = this.source;
    if (isA(target, "pattern_list", "tuple_pattern", "list_pattern", "tuple")) {
      const star = target.children.findIndex((child) => child.type === "list_splat_pattern");
      const parts = target.children.map(
        (child, i): Finding =>
          i === star
            ? { part: EACH, seed: { via: child.children[0] ?? child, steps: [EACH] } }
            : { part: keyStep(i), seed: { target: child } },
      );
      return [{ kind: "unpack", node: target, count: target.children.length, starred: star >= 0 }, ...parts];
    }
    const [variable, binding] = [scopes.variableOf(target), scopes.bindingAt(target)];
    const name = lastName(target);
    if (name) this.names.push(name);
    const reads =
      variable && binding
        ? scopes.readsOf(variable, binding)
        : this.source.attributes(name).filter((node) => !isStore(node) && node.text === target.text);
    return [{ kind: "keep", node: target }, ...reads.map((same) => ({ same }))];
  }
}
