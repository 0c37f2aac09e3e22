import type { Source } from "../../python/source";
import { lastPart, ownerPart } from "../../python/table";
import type { Node } from "../../python/tree";

/** Chooses names for the lines that we write, so that none clashes with the snippet's. */
export class Names {
  private readonly lines = new Set<string>();

  /** With no source, the lines go in a file of their own. */
  constructor(private readonly source?: Source) {}

  get imports(): string[] {
    return [...this.lines];
  }

  /** Imports "django.db.connection" or "django", and says how to write it. */
  use(target: string): string {
    const [module, last] = [ownerPart(target), lastPart(target)];
    const variable = this.source?.scopes.global(last);
    const means = (node: Node) => this.source?.imports.find((one) => one.node === node)?.target === target;
    // A free `models` is Django's, but a free `date` may be anything.
    const isGeneral = !variable?.bindings.length && module === "datetime";
    const isTaken = variable && (isGeneral || !variable.bindings.every(({ node }) => means(node)));
    const alias = isTaken ? ` as _${last}` : "";
    this.lines.add(module ? `from ${module} import ${last}${alias}` : `import ${last}${alias}`);
    return isTaken ? `_${last}` : last;
  }

  fresh(name: string): string {
    return this.source?.scopes.global(name) ? this.fresh(`sample_${name}`) : name;
  }
}
