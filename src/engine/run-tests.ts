import type { SetUp } from "../libraries/set-up/set-up";
import { withSetUps } from "../program/context";
import type { RuleInfo } from "../python/rule-info";
import { parametersOf, type Source } from "../python/source";
import { collectedTests, doctestsOf, type TestRunner } from "../python/tests";
import { field, isA, type Node } from "../python/tree";
import { type Attempt, ended } from "./attempt";
import { isWrongAnswer, QUIET_END } from "./failure";
import type { Goal } from "./goal";
import type { Patch } from "./rule";
import { Search } from "./search";
import { judge } from "./verdict";
import type { Workbench } from "./workbench";

export const RUN_TESTS: RuleInfo = {
  name: "run-tests",
  summary: "Starts pytest, unittest or doctest, where the snippet has tests and nothing starts them.",
  example: 'def double(n):\n    """\n    >>> double(5)\n    10\n    """\n    return n + 2',
};

const BUDGET = { runs: 12, patience: 4 };

const STARTS: Record<TestRunner, string> = {
  doctest: "doctest.testmod()",
  unittest: "unittest.main(exit=False)",
  pytest: 'pytest.main([__file__, "-q"])',
};

/** What a test lacks is supplied, but nothing is ever changed to make one pass. */
const RUN_THE_TESTS: Goal = {
  name: RUN_TESTS.name,
  isMet: (attempt) => ended(attempt) || isWrongAnswer(attempt.outcome.failure),
};

/** Whether lines that are added at the end would run, and see what the snippet defined. */
export const canGoOn = ({ outcome, context }: Attempt): boolean =>
  outcome.end === "done" && !Object.keys(context.wrapper).length;

export const isSafe = ({ danger, outcome }: Attempt): boolean =>
  !danger && !outcome.writes.some(({ outside }) => outside);

async function adding(bench: Workbench, parent: Attempt, setUp: SetUp): Promise<Attempt> {
  const { id: subject, title, reason, trust } = setUp;
  const patch: Patch = { context: withSetUps(parent.context, setUp), subject, title, reason, trust };
  const child = await bench.run(patch.context, {
    parent,
    rule: RUN_TESTS.name,
    patch,
    failure: QUIET_END,
    stage: "mock",
  });
  const isHopeless = child.danger || child.outcome.limit || (!child.outcome.tests?.length && setUp.imports?.length);
  return isHopeless ? child : new Search(bench, BUDGET, RUN_THE_TESTS).from(child);
}

function starting(runners: TestRunner[], lines = runners.map((runner) => STARTS[runner])): SetUp {
  return {
    id: "tests",
    title: runners.length ? `Ran the tests with ${runners.join(" and ")}` : "Called the tests",
    reason: "The snippet has tests, and nothing in it starts them.",
    trust: "real",
    place: "last",
    imports: runners.map((runner) => `import ${runner}`),
    code: ['if __name__ == "__main__":', ...lines].join("\n    "),
  };
}

/** The ways to start the tests that have not run, best first. */
function* waysToStart(source: Source, { outcome, context }: Attempt): Generator<SetUp> {
  const hasRun = ({ line, endLine }: Node) =>
    outcome.tests?.some((test) => line - 1 <= (test.line ?? -1) && (test.line ?? 0) <= endLine);
  const isStarted = (runner: TestRunner) => outcome.tests?.some((test) => test.runner === runner);
  const waiting = collectedTests(source).filter(({ definition, runner }) => !hasRun(definition) && !isStarted(runner));
  const examples: TestRunner[] = doctestsOf(source).length && !isStarted("doctest") ? ["doctest"] : [];
  // pytest runs unittest's cases too.
  const runner = waiting.find((one) => one.runner === "pytest")?.runner ?? waiting[0]?.runner;
  if (runner || examples.length) yield starting([...examples, ...(runner ? [runner] : [])]);
  const plain = waiting
    .map(({ definition }) => definition)
    .filter((one) => isA(one, "function_definition") && !parametersOf(one).length);
  const calls = plain.map((one) => `${field(one, "name")?.text}()`);
  // pytest may not be there, or may not get past the lines above the tests.
  if (calls.length && !context.project) yield starting([], calls);
}

async function started(bench: Workbench, start: Attempt): Promise<Attempt> {
  for (const setUp of waysToStart(bench.source, start)) {
    const tested = await adding(bench, start, setUp);
    const { tests = [], limit } = tested.outcome;
    // A test that never ends is as much worth knowing of as one that fails.
    if (limit?.line && !tested.context.supplies.length && isSafe(tested)) return tested;
    if (setUp.imports?.length && tests.length <= (start.outcome.tests?.length ?? 0)) continue;
    const { verdict, blame } = judge(bench, tested);
    if (isSafe(tested) && (verdict === "runs" || verdict === "bug")) return tested;
    bench.notices.add(`The snippet's tests are not run, as they would say nothing about its own code. ${blame ?? ""}`);
    break;
  }
  return start;
}

/** Runs the tests that a snippet only defines, as it reaches its last line whatever they would say. */
export async function withTests(bench: Workbench, start: Attempt): Promise<Attempt> {
  const tested = canGoOn(start) ? await started(bench, start) : start;
  if (tested.outcome.tests?.some(({ status }) => status === "miswritten"))
    bench.notices.add(
      "doctest fails an example that no code could pass. It has to be written exactly as Python prints it.",
    );
  return tested;
}
