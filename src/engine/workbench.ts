import { frameworksOf } from "../libraries/frameworks";
import type { Context } from "../program/context";
import { layoutOf } from "../program/layout";
import { keyOf, type MappedProgram, type Program } from "../program/program";
import type { Layout } from "../program/render";
import { renderProject } from "../program/render-project";
import type { Source } from "../python/source";
import type { Node } from "../python/tree";
import { type Attempt, inSnippet } from "./attempt";
import { QUIET_END } from "./failure";
import { Incident, type Point } from "./incident";
import { Ranker } from "./ranker";
import { NO_PINS, type Options, type Pins, type Progress } from "./result";
import type { Situation } from "./rule";
import type { Failure, Job, Outcome } from "./runner";
import { dangerOf } from "./safety";
import type { Tools } from "./tools";

const RUN_LIMIT_MS = 5000;
const COMPLETION_LIMIT_MS = 30_000;
/** A made-up value can keep a loop going for ever, so such runs first get only this long. */
const TRIAL_LIMIT_MS = 600;

/** Runs each program for one snippet once, and keeps the time. */
export class Workbench {
  readonly ranker: Ranker;
  readonly pins: Pins;
  readonly timeLimitMs: number;
  readonly notices = new Set<string>();
  private readonly layout: Layout;
  private readonly began = performance.now();
  private readonly outcomes = new Map<string, Outcome>();
  private waited = 0;

  constructor(
    readonly source: Source,
    readonly tools: Tools,
    readonly options: Options = {},
    private readonly progress: Progress = {},
  ) {
    this.layout = layoutOf(source);
    this.ranker = new Ranker(source, tools.predictor, options.typing);
    this.pins = options.pins ?? NO_PINS;
    this.timeLimitMs = options.timeLimitMs ?? RUN_LIMIT_MS;
  }

  /** Not counting the start of Python or downloads. */
  get elapsedMs(): number {
    return performance.now() - this.began - this.waited;
  }

  /** Counts time that the paste took before this bench was made towards its limit. */
  spend(ms: number): void {
    this.waited -= ms;
  }

  /** The user gives the answers, turn by turn, unless the code itself expects the input to end. */
  get waitsForInput(): boolean {
    const isOwn = this.pins.stdin !== null || Boolean(this.options.strict);
    return isOwn && this.source.freeReads("EOFError").length === 0;
  }

  get outOfTime(): boolean {
    return this.elapsedMs > Math.max(COMPLETION_LIMIT_MS, this.timeLimitMs * 2) - this.timeLimitMs;
  }

  render(context: Context) {
    return renderProject(this.layout, context);
  }

  trialLimit(context: Context): number {
    const mayHang = context.supplies.length > 0 && this.source.all("while_statement").length > 0;
    return mayHang ? Math.min(TRIAL_LIMIT_MS, this.timeLimitMs) : this.timeLimitMs;
  }

  async run(
    context: Context,
    origin?: Attempt["origin"],
    timeLimitMs = this.trialLimit(context),
    rendered = this.render(context),
  ): Promise<Attempt> {
    this.progress.signal?.throwIfAborted();
    const key = keyOf(rendered);
    const outcome =
      this.outcomes.get(key) ??
      inSnippet(await this.execute(rendered, timeLimitMs, this.queryLines(context, rendered)), rendered);
    // With more time it might end.
    if (outcome.limit?.kind !== "time") this.outcomes.set(key, outcome);
    const danger = dangerOf(this.source, { context, rendered, outcome });
    return { context, rendered, outcome, danger, timeLimitMs, dropped: [], origin };
  }

  /** Runs a program of ours that looks into the snippet. Nobody sees its output. */
  async runAside(job: Job): Promise<Outcome> {
    const outcome = await this.tools.runner.run({ ...job, seed: this.options.seed }, { signal: this.progress.signal });
    this.waited += outcome.loadMs;
    return outcome;
  }

  /** The snippet's own lines, where their SQL is a library's work or runs on rows of ours. */
  private queryLines({ setUps }: Context, { lineMap }: MappedProgram): number[] | undefined {
    const isHidden =
      frameworksOf(this.source).some(({ writesSql }) => writesSql) || setUps.some(({ id }) => id.startsWith("sql:"));
    return this.options.display && isHidden ? lineMap.flatMap((line, i) => (line === null ? [] : i + 1)) : undefined;
  }

  private async execute(
    { program, files, stdin, argv }: Program,
    timeLimitMs: number,
    queryLines?: number[],
  ): Promise<Outcome> {
    const { signal, onOutput } = this.progress;
    const { display, seed } = this.options;
    let fresh = true;
    const outcome = await this.tools.runner.run(
      { program, files, stdin, argv, timeLimitMs, display, queryLines, seed, waits: this.waitsForInput },
      {
        signal,
        onOutput:
          onOutput &&
          ((items) => {
            onOutput(items, fresh);
            fresh = false;
          }),
      },
    );
    this.waited += outcome.loadMs;
    return outcome;
  }

  /** What rules see of a failure. */
  situation(attempt: Attempt, failure: Failure): Situation {
    return this.viewOf(attempt, { failure }, failure);
  }

  /** What rules would see at a node that did not fail, with the values that the run ended on. */
  situationAt(attempt: Attempt, node: Node): Situation {
    return this.viewOf(attempt, { node, variables: attempt.outcome.variables }, QUIET_END);
  }

  private viewOf({ context, rendered, outcome }: Attempt, point: Point, failure: Failure): Situation {
    const { source, ranker, pins } = this;
    const incident = new Incident(source, point, { context, classes: rendered.classes });
    return { source, context, failure, fault: failure.fault, incident, outcome, ranker, pins };
  }
}
