import * as z from "zod/mini";
import type { Runner } from "../engine/runner";
import { applyEdits, type Edit, replace } from "../python/edits";
import { quote } from "../python/literals";
import { nameOf } from "../python/nodes";
import { collectedTests, doctestsOf } from "../python/tests";
import budget from "./harness/budget.py?raw";
import examples from "./harness/examples.py?raw";
import inputs from "./harness/inputs.py?raw";
import main from "./harness/main.py?raw";
import pasted from "./harness/pasted.py?raw";
import suites from "./harness/suites.py?raw";
import visits from "./harness/visits.py?raw";
import type { Part } from "./parts";
import { assertsOf, subjectsOf } from "./tests";
import type { Version } from "./version";

const asFiles = (modules: Record<string, string>) =>
  Object.entries(modules).map(([name, text]) => ({ path: `_fix_${name}.py`, text }));

const lineCount = (text: string) => text.split("\n").length - 1;

/** Turns of a loop and calls, for one test. */
const SURVEY_STEPS = 50_000;
const HANGING_STEPS = 5000;
const CHECK_STEPS = 2_000_000;
const LEAST_STEPS = 1500;
/** A batch of mutants ends by itself after a while. Only one that is stuck inside a single operation meets the limit. */
const BATCH_SECONDS = 0.6;
const BATCH_LIMIT_MS = 1500;
const SURVEY_LIMIT_MS = 5000;

// The code under test can print too, so what comes back is checked.
const values = z.array(z.tuple([z.string(), z.string()]));
const visitsSchema = z.array(z.object({ part: z.int(), inputs: values, outputs: values }));
const surveySchema = z.object({
  ended: z.boolean(),
  tests: z.array(
    z.object({
      label: z.string(),
      passed: z.boolean(),
      error: z.nullable(z.string()),
      steps: z.number(),
      visits: visitsSchema,
    }),
  ),
  /** Visits after the last test. */
  rest: visitsSchema,
});

/** A digest of each result, or null where the call failed. */
const results = z.array(z.nullable(z.number()));
const behaviourSchema = z.object({ before: results, after: z.array(results), nearPassing: z.array(z.boolean()) });

export type Behaviour = z.infer<typeof behaviourSchema>;
export type Survey = z.infer<typeof surveySchema>;

export const failuresIn = ({ ended, tests }: Survey): number =>
  tests.filter((test) => !test.passed).length + Number(!ended);

function answersIn<T>(stdout: string, schema: z.ZodMiniType<T>): T[] {
  return stdout.split("\n").flatMap((line) => {
    try {
      return [schema.parse(JSON.parse(line).answer)];
    } catch {
      return [];
    }
  });
}

/** Runs the tests of one snippet in the sandbox, each on its own, so that one failure does not hide the rest. */
export class Harness {
  /** The completed program, with the post's other files after it, and each assert turned into a call that keeps its lines. */
  private readonly lines: string[];

  constructor(
    private readonly subject: Version,
    private readonly runner: Runner,
    private readonly signal?: AbortSignal,
  ) {
    const { source, attempt } = subject;
    const calls = assertsOf(source).map((statement) => {
      const condition = statement.children[0] ?? statement;
      const label = JSON.stringify(condition.text.replace(/\s+/g, " "));
      const padding = "\n".repeat(statement.endLine - statement.line - (condition.endLine - condition.line));
      return replace(statement, `__test__(${label}, lambda: (${condition.text})${padding})`);
    });
    const own = applyEdits(source.code, calls).split("\n");
    const plain = source.code.split("\n");
    const { program, files } = attempt.rendered;
    this.lines = [program, ...files.flatMap((file) => (file.isPasted && file.text) || [])]
      .join("")
      .split("\n")
      .map((text, i) => {
        const at = (attempt.rendered.lineMap[i] ?? 0) - 1;
        return own[at] === plain[at] ? text : this.margin + own[at];
      });
  }

  private get margin(): string {
    return " ".repeat(this.subject.attempt.rendered.shift);
  }

  private programLine(line: number): number {
    return this.subject.attempt.rendered.lineMap.indexOf(line) + 1;
  }

  /** Each test's result, and what it put through the parts. Null when the run broke down. */
  async survey(parts: Part[] = []): Promise<Survey | null> {
    const placed = parts.map(({ owner, reads, writes, line, endLine }) => ({
      owner,
      reads,
      writes,
      line: this.programLine(line),
      endLine: this.programLine(endLine),
    }));
    // Only the last check of a fix goes without parts, and it can afford to wait.
    const steps = !parts.length ? CHECK_STEPS : this.subject.attempt.outcome.limit ? HANGING_STEPS : SURVEY_STEPS;
    const { stdout } = await this.run({ parts: placed, steps, task: "survey" }, SURVEY_LIMIT_MS);
    return answersIn(stdout, surveySchema)[0] ?? null;
  }

  /**
   * Tries the first of the edits, each on its own, and says how many tests each fails: null where it breaks the program
   * or several passing tests. It answers for at least one.
   */
  async tryEach(edits: Edit[], before: Survey): Promise<(number | null)[]> {
    const { stdout, ended } = await this.run({ ...this.trial(edits, before), task: "try" }, BATCH_LIMIT_MS);
    const answers = answersIn(stdout, z.nullable(z.int()));
    return [...answers, ...(ended && answers.length ? [] : [null])].slice(0, edits.length);
  }

  /** What the code gives on inputs near those of its tests, as it is and under each edit. */
  async compare(edits: Edit[], before: Survey): Promise<Behaviour | null> {
    const functions = subjectsOf(this.subject.source).map(nameOf);
    const { stdout } = await this.run({ ...this.trial(edits, before), functions, task: "compare" }, SURVEY_LIMIT_MS);
    return answersIn(stdout, behaviourSchema)[0] ?? null;
  }

  private trial(edits: Edit[], before: Survey) {
    const { code } = this.subject.source;
    const lineAt = (offset: number) => this.programLine(code.slice(0, offset).split("\n").length);
    const mutants = edits.map(({ start, end, text }) => {
      const head = code.slice(code.lastIndexOf("\n", start - 1) + 1, start);
      const tail = code.slice(end).split("\n", 1)[0];
      return [lineAt(start), lineAt(end), (head + text + tail).replace(/^/gm, this.margin)];
    });
    const needed = before.tests.filter(({ error }) => error !== "RanAway").map(({ steps }) => steps);
    const steps = Math.max(LEAST_STEPS, ...needed.map((count) => count * 4));
    const baseline = before.tests.map(({ passed }) => passed);
    return { parts: [], steps, mutants, baseline, seconds: BATCH_SECONDS };
  }

  private async run(job: object, timeLimitMs: number): Promise<{ stdout: string; ended: boolean }> {
    const { program, files, stdin, argv } = this.subject.attempt.rendered;
    const docstrings = doctestsOf(this.subject.source).map(({ text }) => text);
    const collected = collectedTests(this.subject.source).map(({ definition }) => nameOf(definition));
    const own = files.filter(({ isPasted }) => isPasted);
    let end = lineCount(program);
    const modules = own.map(({ path, text = "" }) => {
      const start = end;
      end += lineCount(text);
      return { path, start, end };
    });
    const given = [
      ...own.map(({ path }) => ({ path, text: `__import__("_fix_pasted").run(${quote(path)}, globals())\n` })),
      // The runner imports whatever a file names, and `doctest` is slow to load.
      ...asFiles({ budget, inputs, main, pasted, suites, visits, ...(docstrings.length > 0 && { examples }) }),
      {
        path: "_fix_job.json",
        text: JSON.stringify({ ...job, lines: this.lines, modules, docstrings, collected, stdin }),
      },
      // Never imported: it tells the runner which packages to load.
      { path: "_fix_program.py", text: program },
      ...own.map(({ text }, i) => ({ path: `_fix_module_${i}.py`, text })),
    ];
    const outcome = await this.runner.run(
      {
        program: "import _fix_main\n_fix_main.main()\n",
        files: [...files.filter((file) => !own.includes(file)), ...given],
        stdin: "",
        argv,
        timeLimitMs,
      },
      { signal: this.signal },
    );
    return { stdout: outcome.stdout, ended: outcome.end === "done" };
  }
}
