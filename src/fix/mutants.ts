import { applyEdits, type Edit, replace } from "../python/edits";
import { numberOf, statementOf } from "../python/nodes";
import type { Source } from "../python/source";
import { docstringOf } from "../python/tests";
import { ancestor, contains, descendants, isA, type Node } from "../python/tree";
import { removal } from "./edit";
import type { Change } from "./report";
import type { Mutation, MutationRule } from "./rule";
import type { Suspicion } from "./suspicion";
import { expectationsOf, subjectsOf } from "./tests";
import { quoted } from "./words";

const MAX_MUTANTS = 4000;
/** How much a part's innocence adds to the cost of editing it. */
const INNOCENCE_COST = 1.5;
/** Working code seldom has a variable that nothing reads. */
const UNREAD_COST = 1;
const COPYING_COST = 2;

export interface Mutant {
  edit: Edit;
  change: Change;
  cost: number;
}

/** The nodes of a function's body that may be edited: not its docstring, its annotations or its own checks. */
function editable(definition: Node): Node[] {
  return descendants(definition).filter((node) => {
    const owner = ancestor(node, "function_definition");
    const docstring = owner && docstringOf(owner);
    const fixed: Node["type"][] = ["parameters", "type", "decorator", "assert_statement", "raise_statement"];
    if (!owner || fixed.includes(node.type) || ancestor(node, ...fixed) || node.parent === owner) return false;
    return !docstring || !contains(docstring, node);
  });
}

function unreadCost(source: Source, { node, text }: Mutation): number {
  const words = new Set(text.match(/\w+/g));
  const locals = source.scopes.all().filter(({ scope }) => scope.parent && contains(scope, node));
  const lost = locals.some(
    ({ name, reads }) => reads.length && !words.has(name) && reads.every((read) => contains(node, read)),
  );
  const gained = locals.some(
    ({ name, reads }) => !reads.length && words.has(name) && !node.text.includes(name) && name !== "_",
  );
  return UNREAD_COST * (Number(lost) - Number(gained));
}

/** A number that is simply the answer that a test wants says nothing about other inputs. */
function copyingCost(answers: Set<string>, { node, text }: Mutation): number {
  return answers.has(text) && text !== "0" && text !== "1" && isA(node.parent, "assignment", "return_statement")
    ? COPYING_COST
    : 0;
}

function titleOf({ node, text }: Mutation): string {
  if (!text) return `Removed ${quoted(node)}`;
  // A lone name or number says little without its surroundings.
  const shown = node.children.length || !node.parent || statementOf(node) === node ? node : node.parent;
  const around = shown.line === shown.endLine ? shown : node;
  const edit = { start: node.start - around.start, end: node.end - around.start, text };
  return `Changed ${quoted(around)} to ${quoted(applyEdits(around.text, [edit]))}`;
}

/** Every small edit of the parts that a failing test ran: the simplest and most suspect first, and leaves before the rest. */
export function mutantsOf(source: Source, suspicion: Suspicion, rules: MutationRule[]): Mutant[] {
  const found = new Map<string, Mutant & { height: number }>();
  const compared = expectationsOf(source).flatMap(({ children }) => children.flatMap((one) => one.children));
  const answers = new Set(compared.filter((one) => numberOf(one) !== undefined).map(({ text }) => text));
  const variables = source.scopes
    .all()
    .filter(
      ({ scope, bindings }) => scope.parent && bindings.some(({ kind }) => kind !== "definition" && kind !== "import"),
    );
  for (const node of subjectsOf(source).flatMap(editable)) {
    const part = suspicion.partAt(node.line);
    const score = suspicion.of(part);
    if (!part || !score || found.size > MAX_MUTANTS * 4) continue;
    const names = [...new Set(variables.filter(({ scope }) => contains(scope, node)).map(({ name }) => name))];
    const { passing, failing } = suspicion.countsOf(part);
    const reason = `Of the tests that run this part, ${failing} ${failing === 1 ? "fails" : "fail"} and ${passing} ${passing === 1 ? "passes" : "pass"}. This edit passes them all.`;
    for (const rule of rules) {
      for (const mutation of rule.mutate(node, names)) {
        const edit = mutation.text ? replace(mutation.node, mutation.text) : removal(source, mutation.node);
        const key = JSON.stringify(edit);
        const cost =
          mutation.cost + INNOCENCE_COST * (1 - score) + unreadCost(source, mutation) + copyingCost(answers, mutation);
        if (mutation.text === mutation.node.text || (found.get(key)?.cost ?? Infinity) <= cost) continue;
        const change = { rule: rule.name, title: mutation.title ?? titleOf(mutation), reason };
        found.set(key, { edit, cost, change, height: part.endLine - part.line });
      }
    }
  }
  return [...found.values()].sort((a, b) => a.cost - b.cost || a.height - b.height).slice(0, MAX_MUTANTS);
}
