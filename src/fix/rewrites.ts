import type { Incident } from "../engine/incident";
import { applyEdits, type Edit, insert, replace } from "../python/edits";
import { spell } from "../python/imports";
import { statementOf } from "../python/nodes";
import { type Holes, match, patternOf } from "../python/pattern";
import { contains, descendants, isA, type Node, nodeAt, type Parse } from "../python/tree";
import { bindsTightly, isLoose, marginOf, withoutItem } from "./edit";
import { changing, type Proposal } from "./proposals";
import { isAmong, TYPED_HOLES } from "./types";
import { quoted } from "./words";

/**
 * Code that fits the pattern `from` becomes `to`. It is looked for at the failure, unless `place` is one node, or
 * "upstream": all that the operands were computed from. docs/adding-a-diagnosis.md describes the patterns.
 */
export type Rewrite = [from: string, to: string, why: string, place?: Node | "upstream"];

const CHOICES = /\$\((.+?)\)/;
const LIBRARY_NAME = /<([\w.]+)>/g;
const MAX_MATCHES = 2;

/** A rewrite for each of the words in `$(a b c)`. */
function expanded([from, to, why, place]: Rewrite): Rewrite[] {
  const [choices, words] = CHOICES.exec(from) ?? [];
  if (!choices || !words) return [[from, to, why, place]];
  return words
    .split(" ")
    .map((word) => [from.replace(choices, word), to.replaceAll("$", word), why.replaceAll("$", word), place]);
}

/** Each place where the snippet failed or made the call that did, with the code around it, innermost first. */
function failingPlaces({ source, frames }: Incident): [place: Node, failed: Node][] {
  return frames
    .slice(-4)
    .toReversed()
    .flatMap(({ span }) => {
      const failed = nodeAt(source.tree, span);
      const around = [failed];
      for (let one = failed; one.parent && one !== statementOf(failed); one = one.parent) around.push(one.parent);
      return around.map((place): [Node, Node] => [place, failed]);
    });
}

function* matches(incident: Incident, [from, , , place]: Rewrite, parse: Parse): Generator<[Node, Holes]> {
  const [[, qualified] = []] = from.matchAll(LIBRARY_NAME);
  const pattern = patternOf(from.replace(LIBRARY_NAME, "F"), parse);
  const given =
    place === "upstream" ? incident.trail().flatMap((node) => [node, node.parent ?? node]) : place && [place];
  const operands = TYPED_HOLES[from] && incident.operands.filter(({ field }) => field !== "function");
  const places = new Map((given ?? operands)?.map((node) => [node, node]) ?? failingPlaces(incident));
  for (const [node, failed] of places) {
    const holes = match(pattern, node);
    if (!holes || (qualified && incident.source.qualified(holes.get("F")?.[0]) !== qualified)) continue;
    const fits = [...holes].every(([name, nodes]) => {
      const [wanted, type] = [TYPED_HOLES[name.replace(/\d$/, "")], incident.typeOf(nodes[0])];
      // A pattern says nothing about what goes wrong deep inside one of its holes.
      const hidesFailure = nodes.some((one) => one !== failed && contains(one, failed));
      return !hidesFailure && (!wanted || !type || isAmong(type, wanted));
    });
    if (fits) yield [node, holes];
  }
}

function filled(template: Node, holes: Holes, margin: string): string {
  const edits = descendants(template).flatMap((hole) => {
    const nodes = hole.type === "identifier" ? holes.get(hole.text) : undefined;
    if (!nodes) return [];
    const isOperand = bindsTightly(hole) || isA(hole.parent, "not_operator", "list_splat");
    const texts = nodes.map((node) => (isOperand && isLoose(node) ? `(${node.text})` : node.text));
    return nodes.length ? replace(hole, texts.join(", ")) : withoutItem(hole);
  });
  const breaks = [...template.text.matchAll(/\n/g)].map(({ index }) => insert(index + 1, margin));
  return applyEdits(template.text, [...breaks, ...edits]);
}

function proposalAt(
  { source }: Incident,
  [from, to, why, place]: Rewrite,
  node: Node,
  holes: Holes,
  parse: Parse,
): Proposal[] {
  const [written = "", only] = to.split(" => ").reverse();
  const target = holes.get(only ?? "")?.[0] ?? node;
  const imports: Edit[] = [];
  const template = written.replace(LIBRARY_NAME, (_, name: string) => spell(source, name, imports));
  const shape = patternOf(template, parse);
  const isStatement = shape.type.endsWith("_statement") || isA(shape, "assignment", "augmented_assignment");
  if (isStatement && statementOf(target).text !== target.text) return [];

  const bare = filled(parse(template), holes, marginOf(source, node));
  const root = holes.get(shape.text)?.[0] ?? shape;
  const write = (at: Node) =>
    isLoose(root) && (bindsTightly(at) || (isA(at.parent, "comparison_operator") && root.type !== "binary_operator"))
      ? `(${bare})`
      : bare;
  // The same slip, written the same, is mended with it.
  const twins =
    only || place || TYPED_HOLES[from]
      ? []
      : source.all(node.type).filter((one) => one !== node && one.text === node.text);
  const more = twins.filter((one) => one.field === node.field).map((one) => replace(one, write(one)));
  const reason = why.replace(/`(\w+)`/g, (_, hole: string) => quoted(holes.get(hole)?.[0] ?? hole));
  return [changing(target, write(target), reason, [...more, ...imports])];
}

export function rewritten(rewrite: Rewrite, incident: Incident, parse: Parse): Proposal[] {
  return expanded(rewrite).flatMap((one) =>
    [...matches(incident, one, parse)]
      .slice(0, MAX_MATCHES)
      .flatMap(([node, holes]) => proposalAt(incident, one, node, holes, parse)),
  );
}
