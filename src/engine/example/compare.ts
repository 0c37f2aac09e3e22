import { strFromU8, strToU8 } from "fflate";
import * as z from "zod/mini";
import type { Context } from "../../program/context";
import { unique } from "../../values/lists";
import type { Attempt } from "../attempt";
import type { Workbench } from "../workbench";
import harness from "./compare.py?raw";
import { editedRenderer, harnessed, headAndBody, passing } from "./instrument";
import type { Operation } from "./operations";

/** A backstop for what the harness cannot count: a loop inside C. */
const TIME_LIMIT_MS = 4000;
const answerSchema = z.nullable(z.array(z.int()));

/** Judges values by running. A check is one way to leave an operation out, or what its result should be like. */
export class Comparer {
  /** The operation of each check. */
  readonly operations: Operation[];
  private readonly job: object;

  constructor(
    private readonly bench: Workbench,
    private readonly start: Attempt,
    operations: Operation[],
  ) {
    const edited = editedRenderer(bench.source, start.context);
    const watched = operations.filter(({ shouldGive }) => shouldGive);
    const omitted = operations.flatMap((operation) => operation.omissions.map((edit) => ({ operation, edit })));
    const shortening = operations.filter(({ shouldShorten }) => shouldShorten);
    const nodes = unique(
      [...watched, ...shortening].flatMap(({ node, shouldShorten }) => [node, shouldShorten ?? node]),
    );
    const [, body] = headAndBody(edited(passing(nodes.map((node, i) => [node, `__watch__(${i}`]))));
    const checks = [
      ...watched.map(({ node }) => ({ watch: nodes.indexOf(node) })),
      ...shortening.map(({ node, shouldShorten }) => ({
        shorter: nodes.indexOf(node),
        than: nodes.indexOf(shouldShorten ?? node),
      })),
      ...omitted.map(({ operation, edit }) => ({ body: headAndBody(edited([edit]))[1], isShown: operation.isShown })),
    ];
    this.operations = [...watched, ...shortening, ...omitted.map(({ operation }) => operation)];
    this.job = { body, checks, writes: start.outcome.writes.map(({ path }) => path) };
  }

  /**
   * The checks that each context fails, for as many as fit in `runs`. Null for one that raises, or that mends none of
   * `before`. It stops at one that fails nothing.
   */
  async failing(contexts: Context[], before: number[] | null, runs: number): Promise<(number[] | null)[]> {
    const examples = contexts.map((context) => {
      const rendered = this.bench.render(context);
      const files = rendered.files.flatMap(({ path, text, base64 }) =>
        text === undefined && base64 === undefined
          ? []
          : [[path, base64 ? atob(base64) : strFromU8(strToU8(text ?? ""), true)]],
      );
      return { head: headAndBody(rendered)[0], files, stdin: rendered.stdin, argv: rendered.argv };
    });
    const program = harnessed(this.start.rendered, harness, { ...this.job, examples, before, runs });
    const { stdout } = await this.bench.runAside({ ...program, timeLimitMs: TIME_LIMIT_MS });
    try {
      const answers = stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => answerSchema.parse(JSON.parse(line)));
      return answers.slice(0, contexts.length).map((some) => some?.filter((i) => this.operations[i]) ?? null);
    } catch {
      // The snippet wrote to the real standard output.
      return [];
    }
  }
}
