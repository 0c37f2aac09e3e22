import type { Source } from "../python/source";
import type { Node } from "../python/tree";
import { type Edit, quoted, replace } from "./edit";
import type { Candidate } from "./rule";

/** The commonest kind of candidate: new text for one node, and perhaps an import. */
export function rewrite(node: Node, text: string, reason: string, more: Edit[] = []): Candidate {
  return { edits: [replace(node, text), ...more], title: `Changed ${quoted(node)} to ${quoted(text)}`, reason };
}

/** The same template around several nodes at once. `$` stands for a node's text. */
export function rewriteAll(nodes: Node[], template: string, reason: string): Candidate[] {
  const fill = (node: Node) => template.replaceAll("$", () => node.text);
  const [first, ...others] = new Set(nodes);
  if (!first) return [];
  const candidate = rewrite(
    first,
    fill(first),
    reason,
    others.map((node) => replace(node, fill(node))),
  );
  return [others.length ? { ...candidate, title: `${candidate.title}, and ${others.length} more like it` } : candidate];
}

/** A name like the given one, which the snippet does not use. */
export function freshName(source: Source, name: string): string {
  let fresh = `${name}_value`;
  while (source.all("identifier").some(({ text }) => text === fresh)) fresh += "_";
  return fresh;
}

/** Two letters that changed places count as one slip. */
function distance(a: string, b: string): number {
  const swaps = [...a].map((letter, i) => a.slice(0, i) + (a[i + 1] ?? "") + letter + a.slice(i + 2));
  return a !== b && swaps.includes(b) ? 1 : edits(a, b);
}

function edits(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, i) => i);
  for (const [i, letter] of [...a].entries()) {
    const next = [i + 1];
    for (const [j, other] of [...b].entries()) {
      next.push(Math.min((row[j] ?? 0) + Number(letter !== other), (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row.at(-1) ?? 0;
}

/** The names that the typed one may be a slip for, nearest first. Version and underscores do not count. */
export function nearNames(typed: string, names: Iterable<string>): string[] {
  const plain = (name: string) => name.toLowerCase().replaceAll("_", "").slice(0, 60);
  const most = typed.length < 4 ? 0 : typed.length < 6 ? 1 : 2;
  return [...new Set(names)]
    .map((name) => ({ name, far: distance(plain(typed), plain(name)) }))
    .filter(({ name, far }) => name !== typed && far <= most)
    .sort((a, b) => a.far - b.far)
    .slice(0, 2)
    .map(({ name }) => name);
}
