import { isWrongAnswer, spanOf } from "../engine/failure";
import { isBuiltin } from "../libraries/imports";
import { statementOf } from "../python/nodes";
import type { Source } from "../python/source";
import { contains, field, type Node, nodeAt } from "../python/tree";
import { expectationsOf } from "./tests";
import type { Version } from "./version";

/** Ways to swallow an error, or to answer any question at all. */
const CATCH_ALL =
  /__getattr(?:ibute)?__|__missing__|\b(?:Magic)?Mock\b|excepthook|\bsuppress\b|^\s*(?:except|finally)\b|\b_?(?:exit|quit)\(|SystemExit|settrace/gm;

export const catchAllsIn = (code: string): number => code.match(CATCH_ALL)?.length ?? 0;

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? [];

/** Whether the text has at least half the words of the original. */
export function resembles(text: string, original: string): boolean {
  const [has, wanted] = [new Set(wordsOf(text)), wordsOf(original)];
  return wanted.filter((word) => has.has(word)).length * 2 >= wanted.length;
}

/** A statement without the blocks below it. */
function headOf(statement: Node): string {
  const block = statement.children.find(({ type }) => type === "block") ?? field(statement, "definition");
  return statement.text.slice(0, (block?.start ?? statement.end) - statement.start);
}

function freeNames({ scopes }: Source): string[] {
  return scopes.all().flatMap(({ name, bindings }) => (bindings.length || isBuiltin(name) ? [] : name));
}

export function failingNode({ source, attempt }: Version): Node | undefined {
  const span = spanOf(attempt.outcome.failure);
  return span && nodeAt(source.tree, span);
}

/**
 * Why the new text is no honest fix, as far as the text shows; null when it may be one. With `mayMendTest`, a slip
 * inside a test, such as a misspelt name, may be mended, though never a test that fails.
 */
export function objectionToText(before: Version, after: Source, mayMendTest = false): string | null {
  const { source, attempt } = before;
  if (catchAllsIn(after.code) > catchAllsIn(source.code)) return "It hides errors instead of mending them.";
  if (after.all("raise_statement").length < source.all("raise_statement").length) return "It removes a `raise`.";

  const slip = mayMendTest && !isWrongAnswer(attempt.outcome.failure) ? failingNode(before) : undefined;
  const [had, has] = [expectationsOf(source), expectationsOf(after).map(({ text }) => text)];
  const changed = had.some((test) => !has.includes(test.text) && !(slip && contains(test, slip)));
  if (changed || has.length < had.length) return "It changes a test.";

  // The search would make up a value for it, and so make any edit run.
  const known = new Set(freeNames(source));
  const invented = freeNames(after).find((name) => !known.has(name));
  return invented ? `It uses \`${invented}\`, which is not defined.` : null;
}

/** Why a run of the new text is no proof of a fix; null when the code that failed is still there, and ran. */
export function objectionToRun(before: Version, after: Version): string | null {
  const node = failingNode(before);
  // An example in a docstring is no statement. That it is unchanged, and passes, is checked elsewhere.
  if (!node?.parent || before.attempt.outcome.failure?.type === "DocTestFailure") return null;
  const failing = statementOf(node);
  const statements = ({ source }: Version) => [source.tree, ...source.all("block")].flatMap(({ children }) => children);
  const reached = new Set(after.attempt.outcome.reached);
  const heirs = statements(after)
    .filter(({ line }) => reached.has(line))
    .map(headOf)
    .filter((head) => resembles(head, headOf(failing)));
  // A look-alike that ran before the failure, and still does, is no heir.
  const others = statements(before).filter(
    (one) => one !== failing && before.attempt.outcome.reached.includes(one.line),
  );
  const unchanged = others.filter((one) => heirs.includes(headOf(one)));
  return heirs.length > unchanged.length ? null : "It removes or skips the code that failed.";
}
