import { spanOf } from "../engine/failure";
import { FixChecker } from "../fix/checker";
import { type Change, type Fix, spellValues, type Values } from "../fix/report";
import { objectionToRewrite, withDocstringOf } from "../fix/rewrite-guard";
import { examine, type Suspicion } from "../fix/suspicion";
import { subjectsOf } from "../fix/tests";
import type { Version } from "../fix/version";
import { readSource } from "../libraries/source";
import { applyEdits, replace } from "../python/edits";
import { calledName, nameOf } from "../python/nodes";
import type { Source } from "../python/source";
import { ancestor, contains, descendants, field, isA, loadParser, type Node, nodeAt } from "../python/tree";
import { withAnswers } from "./answers";
import { errorOf, type Inquiry } from "./inquiry";
import { codeIn, deriveTests, repairCode, retry, splitFunction } from "./prompts";

const ROUNDS = 2;
const MAX_FUNCTIONS = 4;
/** A function with fewer statements than this is a leaf already. */
const SPLIT_FROM = 7;

const change = (title: string, reason: string): Change => ({ rule: "assistant-fix", title, reason });
const listed = (values: Values) => spellValues(values).join(", ");

/** MGDebugger's steps: split the function, derive tests for the parts, and repair from the leaves up. */
export async function askForFix(inquiry: Inquiry, hangs: boolean): Promise<Fix | null> {
  const checker = new FixChecker(withAnswers(inquiry.tools, inquiry.answers), inquiry.options, inquiry.signal);
  const original = await checker.open(inquiry.paste, hangs);
  if (!original) return null;
  const suspicion = await examine(checker, original);
  const session = new Debugging(inquiry, checker, original);
  if (suspicion?.survey.tests.some(({ passed }) => !passed)) return session.byTests(suspicion);
  return original.result.verdict === "bug" ? session.byError() : null;
}

class Debugging {
  private current: Version;
  private readonly changes: Change[] = [];

  constructor(
    private readonly inquiry: Inquiry,
    private readonly checker: FixChecker,
    private readonly original: Version,
  ) {
    this.current = original;
  }

  /** With no tests to go by, the part to repair is the function or statement that raised the error. */
  async byError(): Promise<Fix | null> {
    const { source, attempt, result } = this.original;
    const span = spanOf(attempt.outcome.failure);
    const failing = span && nodeAt(source.tree, span);
    const top = failing && source.tree.children.find((statement) => contains(statement, failing));
    if (!failing || !top) return null;
    // The cause is often some lines above the error, so a short snippet is shown whole.
    const part = source.tree.endLine <= 25 ? source.tree : (ancestor(failing, "function_definition") ?? top);
    const evidence = [`Fails at: ${failing.text.split("\n")[0]}`, errorOf(result), result.error?.explanation ?? ""];
    return this.repair(part, evidence);
  }

  async byTests(first: Suspicion): Promise<Fix | null> {
    const suspects = first.parts.filter((part) => first.of(part) > 0);
    const root = subjectsOf(this.current.source).findLast((one) => suspects.some(({ line }) => line === one.line));
    if (root) await this.split(root, first);
    const tests = first.survey.tests.slice(0, 5).map(({ label }) => label);
    for (const name of calleesFirst(this.current.source).slice(-MAX_FUNCTIONS)) {
      const definition = subjectsOf(this.current.source).find((one) => nameOf(one) === name);
      const suspicion = definition && (await examine(this.checker, this.current));
      const part = suspicion?.parts.find(({ line }) => line === definition?.line);
      const failed =
        suspicion
          ?.visitsTo(part)
          .filter(({ passed }) => !passed)
          .slice(0, 2) ?? [];
      if (!definition || !failed.length) continue;
      const values = failed.map(({ inputs, outputs }) => `With ${listed(inputs)}: ${listed(outputs)}`);
      const isTested = tests.some((test) => test.includes(`${name}(`)) || name === nameOf(root);
      const failures = isTested ? failed.map(({ test }) => test) : await this.failingPartTests(name, tests);
      const fix =
        failures.length > 0 &&
        (await this.repair(definition, [...failures.map((test) => `Fails: ${test}`), ...values]));
      if (fix) return fix;
    }
    return null;
  }

  /** Keeps the model's split only if every test comes out as it did. */
  private async split(root: Node, before: Suspicion): Promise<void> {
    if (root.column > 0 || descendants(root).filter(({ parent }) => parent?.type === "block").length < SPLIT_FROM)
      return;
    const next = await this.rewritten(root, await this.inquiry.ask(splitFunction({ code: root.text })));
    const after = typeof next === "string" ? null : await examine(this.checker, next);
    const outcomes = ({ survey }: Suspicion) =>
      JSON.stringify(survey.tests.map(({ passed, error }) => [passed, error]));
    if (
      typeof next === "string" ||
      !after ||
      after.parts.length <= before.parts.length ||
      outcomes(after) !== outcomes(before)
    )
      return;
    this.current = next;
    this.changes.push(
      change(`Split \`${nameOf(root)}\` into smaller functions`, "Each part can then be tested on its own."),
    );
  }

  /** The model's own tests of a helper only say where to look. They never count towards a fix. */
  private async failingPartTests(name: string, tests: string[]): Promise<string[]> {
    const { source } = this.current;
    const code = subjectsOf(source)
      .map(({ text }) => text)
      .join("\n\n");
    const answer = codeIn(await this.inquiry.ask(deriveTests({ code, name, tests })));
    const derived = answer
      .split("\n")
      .filter((line) => line.startsWith(`assert `) && line.includes(`${name}(`))
      .slice(0, 3);
    const problems = await this.inquiry.tools.runner.parse(derived);
    const valid = derived.filter((_, i) => !problems[i]);
    const tested = valid.length ? await this.checker.open([source.code, ...valid].join("\n"), true) : null;
    const survey = tested && (await examine(this.checker, tested))?.survey;
    const own = survey?.tests.filter(({ label }) => label.includes(`${name}(`)) ?? [];
    return own.filter(({ passed }) => !passed).map(({ label }) => label);
  }

  /** Asks for a repair of one part. One that passes more tests, though not all, is kept for the parts above it. */
  private async repair(part: Node, evidence: string[]): Promise<Fix | null> {
    const margin = this.current.source.code.slice(part.start - part.column, part.start);
    let prompt = repairCode({ code: part.text.replaceAll(`\n${margin}`, "\n"), evidence });
    const title = part.type === "function_definition" ? `Rewrote \`${nameOf(part)}\`` : "Rewrote the failing code";
    const made = change(
      title,
      "The language model wrote this from the failure and its values. Read it before you apply it.",
    );
    const before = (await examine(this.checker, this.current))?.failing ?? 0;
    for (let round = 0; round < ROUNDS; round++) {
      const answer = await this.inquiry.ask(prompt);
      const next = await this.rewritten(part, answer);
      let problem = typeof next === "string" ? next : errorOf(next.result);
      if (typeof next !== "string") {
        const fix = await this.checker.confirm(this.original, next, [...this.changes, made]);
        if (fix) return { ...fix, byAssistant: true };
        const after = await examine(this.checker, next);
        const failing = after?.survey.tests.find(({ passed }) => !passed);
        if (failing) problem = `It still fails: ${failing.label}`;
        if (after && after.failing < before && round === ROUNDS - 1) {
          this.current = next;
          this.changes.push(made);
        }
      }
      this.inquiry.refusals.push(problem);
      prompt = retry(prompt, answer, problem);
    }
    return null;
  }

  /** The snippet with the answer in the place of the part, or why that cannot be. */
  private async rewritten(part: Node, answer: string): Promise<Version | string> {
    const { source } = this.current;
    const code = codeIn(answer);
    const parse = await loadParser();
    const given = readSource(code, parse);
    let text = code;
    if (part.type === "function_definition") {
      // Models like to add examples of use, and to repeat what is there already.
      const known = source
        .all("function_definition")
        .filter((one) => !contains(part, one))
        .map(nameOf);
      const kept = given.tree.children.filter(
        (one) =>
          isA(one, "function_definition", "import_statement", "import_from_statement") && !known.includes(nameOf(one)),
      );
      if (!kept.some((one) => nameOf(one) === nameOf(part))) return `Answer with the whole of \`${nameOf(part)}\`.`;
      text = kept.map((one) => (nameOf(one) === nameOf(part) ? withDocstringOf(part, one) : one.text)).join("\n\n");
    }
    const objection = objectionToRewrite(source, part, text, parse);
    if (objection) return objection;
    const margin = source.code.slice(part.start - part.column, part.start);
    const edited = applyEdits(source.code, [
      replace(part, text.replace(/\n(?=.)/g, `\n${margin}`) + (part.parent ? "" : "\n")),
    ]);
    return edited.trim() === source.code.trim() ? "Nothing was changed." : this.checker.edited(this.current, edited);
  }
}

/** The names of the functions under test, each after those that it calls. */
function calleesFirst(source: Source): string[] {
  const subjects = subjectsOf(source);
  const [seen, order] = [new Set<Node>(), [] as string[]];
  const visit = (definition: Node) => {
    if (seen.has(definition)) return;
    seen.add(definition);
    const called = descendants(field(definition, "body") ?? definition)
      .filter(({ type }) => type === "call")
      .map(calledName);
    for (const callee of subjects) if (called.includes(nameOf(callee))) visit(callee);
    order.push(nameOf(definition));
  };
  for (const subject of subjects) visit(subject);
  return order;
}
