import { spell } from "../python/imports";
import { statementOf } from "../python/nodes";
import { type Holes, match, patternOf } from "../python/pattern";
import { descendants, type Node, nodeAt } from "../python/tree";
import { rewrite } from "./candidates";
import { type Edit, marginOf, quoted, replace, tight } from "./edit";
import type { Candidate } from "./rule";
import type { Scene } from "./scene";

interface Conditions {
  /** The types that holes must have, where the run shows them. */
  typed?: Record<string, RegExp>;
  /** How holes must be written. */
  written?: Record<string, RegExp>;
  /** The one hole to replace, instead of the whole match. */
  only?: string;
  /** For a cause that may lie far from the failure. */
  anywhere?: true;
}

/**
 * When the error, as `Type: message`, fits `says`, code that fits the pattern `from` becomes `to`.
 * In `to` and `why`, a hole's letter stands for its code. In `to`, `<math.pi>` is that name as the snippet imports it.
 */
export type Rewrite = [says: RegExp, from: string, to: string, why: string, conditions?: Conditions];

/** The code at and around each of the snippet's frames, innermost first. */
function around({ source, failure }: Scene): Node[] {
  const frames = failure.frames.filter(({ file }) => file === "main.py").slice(-4);
  return frames.reverse().flatMap(({ span }) => {
    const node = nodeAt(source.tree, span);
    const [above, statement] = [[node], statementOf(node)];
    for (let one = node; one.parent && one !== statement; one = one.parent) above.push(one.parent);
    return [...above, ...descendants(node)];
  });
}

function fill(template: string, holes: Holes): string {
  const text = holes.get("REST")?.length ? template : template.replace(/, REST\b|REST(, )?/, "");
  return text.replace(/(?<![\w%])([A-Z]|REST)\b/g, (name: string, _, at: number) => {
    const standsAlone =
      /(^|[(,[]|[^=!<>]=|\bin|return) ?$/.test(text.slice(0, at)) &&
      /^($|[),\]\n]| for )/.test(text.slice(at + name.length));
    return (
      holes
        .get(name)
        ?.map((node) => (standsAlone || name === "REST" ? node.text : tight(node)))
        .join(", ") ?? name
    );
  });
}

function meets(scene: Scene, holes: Holes, { typed = {}, written = {} }: Conditions): boolean {
  const nodeOf = (hole: string) => holes.get(hole)?.[0];
  const hasType = ([hole, type]: [string, RegExp]) => {
    const known = scene.typeOf(nodeOf(hole));
    return !known || type.test(known);
  };
  return (
    Object.entries(typed).every(hasType) &&
    Object.entries(written).every(([hole, text]) => text.test(nodeOf(hole)?.text ?? ""))
  );
}

/** The candidates that a table of rewrites has for the failure. */
export function* fromRewrites(scene: Scene, table: Rewrite[]): Generator<Candidate> {
  const { source, failure, parse } = scene;
  const error = `${failure.type}: ${failure.message}`;
  const rows = table.filter(([says]) => says.test(error));
  const near = rows.length ? around(scene) : [];
  for (const [, from, to, why, conditions = {}] of rows) {
    const pattern = patternOf(from, parse);
    const nodes = new Set([...near, ...(conditions.anywhere ? source.all(pattern.type) : [])]);
    const found = [...nodes].flatMap((node) => {
      const holes = match(pattern, node);
      return holes && meets(scene, holes, conditions) ? [{ node, holes }] : [];
    });
    for (const { node, holes } of found.slice(0, 2)) {
      const imports: Edit[] = [];
      const target = holes.get(conditions.only ?? "")?.[0] ?? node;
      const template = to
        .replace(/<([\w.]+)>/g, (_, name: string) => spell(source, fill(name, holes), imports))
        .replaceAll("\n", `\n${marginOf(source, node)}`);
      const bare = fill(template, holes);
      const isOperand = /^(binary_operator|unary_operator|attribute)$/.test(target.parent?.type ?? "");
      const isLoose = /_operator$|^conditional/.test(patternOf(to.replace(/<([\w.]+)>/g, "$1"), parse).type);
      const text = isOperand && isLoose ? `(${bare})` : bare;
      // The same slip, written the same, is mended with it.
      const twins =
        target === node
          ? source.all(node.type).filter((one) => one !== node && one.text === node.text && one.field === node.field)
          : [];
      const reason = why.replace(/`([A-Z])`/g, (whole, hole: string) => quoted(holes.get(hole)?.[0] ?? whole));
      yield rewrite(target, text, reason, [...twins.map((one) => replace(one, text)), ...imports]);
    }
  }
}
