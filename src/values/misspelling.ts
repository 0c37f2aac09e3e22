import { isBuiltin, modulesExporting, modulesNamed } from "../libraries/imports";
import { callOf, stringOf } from "../python/nodes";
import type { Variable } from "../python/scopes";
import { scopeOf } from "../python/scopes";
import type { Source } from "../python/source";
import { contains, type Node } from "../python/tree";

const MISCASED: Record<string, string> = {
  true: "True",
  false: "False",
  none: "None",
  Print: "print",
  TRUE: "True",
  FALSE: "False",
};
const COMMON_BUILTINS = ["print", "input", "range", "enumerate", "isinstance", "reversed"];

/** Whether one slip of the hand turns `meant` into `typed`. Names that differ on purpose, as `row` and `rows` do, are not slips. */
function isSlip(typed: string, meant: string): boolean {
  if (typed === meant || meant.length < 5 || Math.abs(typed.length - meant.length) > 1) return false;
  if (typed.toLowerCase() === meant.toLowerCase()) return typed[0] === meant[0] && !/(^|_)[A-Za-z]$/.test(typed);
  let start = 0;
  while (typed[start] === meant[start]) start++;
  let [a, b] = [typed.length, meant.length];
  while (a > start && b > start && typed[a - 1] === meant[b - 1]) [a, b] = [a - 1, b - 1];
  const [was, wanted] = [typed.slice(start, a), meant.slice(start, b)];
  if (!/^[a-z]*$/.test(was + wanted)) return false;
  if (was.length === 2) return wanted === `${was[1]}${was[0]}`;
  // A letter at the edge of a word, or one put for another, more often marks a sibling: `x_min` and `y_min`, `last` and `list`.
  const inside = /[a-z]/i.test(meant[start - 1] ?? "") && /[a-z]/.test(meant[b] ?? "");
  return inside && was.length + wanted.length === 1;
}

/** Whether a name differs only by case from a plain variable. `Person` and `person` are a class and its instance. */
function isMiscased(read: Node, { name, bindings, reads }: Variable): boolean {
  const isPlain = bindings.every(({ kind }) => kind === "assignment" || kind === "augmented") && !reads.some(callOf);
  return (
    name.length > 2 && name !== read.text && name.toLowerCase() === read.text.toLowerCase() && isPlain && !callOf(read)
  );
}

/** The literal, where a name is compared with a variable that holds that very word. */
function unquoted(source: Source, read: Node): string | undefined {
  const others = read.parent?.type === "comparison_operator" ? read.parent.children : [];
  return others.map((other) => source.resolve(other)).find((value) => stringOf(value) === read.text)?.text;
}

/** The defined name or the text that a missing one was probably meant to be. */
export function misspellingOf(source: Source, read: Node): string | undefined {
  const name = read.text;
  if (read.type !== "identifier" || source.scopes.variableOf(read)?.bindings.length) return undefined;
  if (Object.hasOwn(MISCASED, name)) return MISCASED[name];
  if (modulesNamed(name).length || modulesExporting(name).length) return undefined;
  const visible = source.scopes
    .all()
    .filter(
      ({ scope, bindings }) =>
        contains(scope, read) && bindings.some(({ from }) => from <= read.start || scopeOf(read) !== scope),
    );
  if (isBuiltin(name)) return undefined;
  const slip = [...visible.map((variable) => variable.name), ...COMMON_BUILTINS].find((meant) => isSlip(name, meant));
  return slip ?? visible.find((variable) => isMiscased(read, variable))?.name ?? unquoted(source, read);
}
