import { calledName } from "../python/nodes";
import type { Source } from "../python/source";
import { contains, descendants, isA, type Node } from "../python/tree";
import { chainOf, mayChange } from "./data/uses";

/**
 * The question's statements that an answer has no use for: its attempt, and what it prints.
 * The rest is its set-up: the first value of each name that the answer reads, and whatever goes into that.
 * `endsInAnswer` is for a text whose first alternative has no heading, and so stands in the place of a question.
 */
export function attemptOf(
  source: Source,
  isInQuestion: (statement: Node) => boolean,
  startsBlock: (statement: Node) => boolean,
  endsInAnswer: boolean,
): Node[] {
  const question = source.tree.children.filter(isInQuestion);
  const holder = (node: Node) => question.find((statement) => contains(statement, node));
  const kept = new Set(question.filter(({ type }) => type.includes("import")));
  const building = buildingOf(question, startsBlock);
  if (endsInAnswer) building.delete(question.at(-1) as Node);
  const pending = [...source.tree.children.filter((statement) => !isInQuestion(statement))];
  const seen = new Set<string>();
  for (let next = pending.pop(); next; next = pending.pop()) {
    for (const read of descendants(next).filter(({ type }) => type === "identifier")) {
      const variable = source.scopes.variableOf(read);
      if (variable?.scope !== source.tree || seen.has(variable.name) || !variable.reads.includes(read)) continue;
      const isOwn = source.scopes.reaching(read).every((binding) => binding && !holder(binding.node));
      if (isOwn) continue;
      seen.add(variable.name);
      const [first, ...later] = variable.bindings.flatMap(({ node }) => holder(node) ?? []);
      const changes = variable.reads
        .filter((one) => mayChange(one, () => false))
        .flatMap((one) => holder(chainOf(one)) ?? []);
      for (const statement of [
        ...(first ? [first] : []),
        ...[...later, ...changes].filter((one) => building.has(one)),
      ]) {
        if (!kept.has(statement)) pending.push(statement);
        kept.add(statement);
      }
    }
  }
  return question.filter((statement) => !kept.has(statement));
}

/** Data may be built in several steps. Those stand in the first block of code, above the first look at the data. */
function buildingOf(question: Node[], startsBlock: (statement: Node) => boolean): Set<Node> {
  const start = Math.max(
    question.findIndex(({ type }) => !type.includes("import")),
    0,
  );
  const next = question.findIndex((statement, i) => i > start && startsBlock(statement));
  const block = question.slice(start, next < 0 ? undefined : next);
  const look = block.findIndex(shows);
  // With no other block, what comes before a `print` is the attempt whose result is printed.
  const isAttempt = next < 0 && look === block.length - 1;
  return new Set(isAttempt ? [] : block.slice(0, look < 0 ? undefined : look));
}

function shows(statement: Node): boolean {
  if (statement.type.includes("definition")) return false;
  const isEcho = isA(statement, "expression_statement") && isA(statement.children[0], "identifier");
  return isEcho || descendants(statement).some((node) => node.type === "call" && calledName(node) === "print");
}
