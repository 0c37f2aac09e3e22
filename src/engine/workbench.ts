import type { Context } from "../program/context";
import { layoutOf } from "../program/layout";
import { type Layout, render } from "../program/render";
import type { Source } from "../python/source";
import { type Attempt, inSnippet } from "./attempt";
import { Blame } from "./blame";
import { Ranker } from "./ranker";
import { NO_PINS, type Options, type Pins, type Progress } from "./result";
import type { Situation } from "./rule";
import type { Failure } from "./runner";
import type { Tools } from "./tools";

const RUN_LIMIT_MS = 5000;
const COMPLETION_LIMIT_MS = 30_000;
/** A made-up value can keep a loop going for ever, so such runs first get only this long. */
const TRIAL_LIMIT_MS = 600;

/** Runs programs for one snippet, and keeps the time. */
export class Workbench {
  readonly ranker: Ranker;
  readonly pins: Pins;
  readonly timeLimitMs: number;
  readonly notices = new Set<string>();
  private readonly layout: Layout;
  private readonly began = performance.now();
  private waited = 0;

  constructor(
    readonly source: Source,
    readonly tools: Tools,
    private readonly options: Options = {},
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

  get outOfTime(): boolean {
    return this.elapsedMs > Math.max(COMPLETION_LIMIT_MS, this.timeLimitMs * 2) - this.timeLimitMs;
  }

  render(context: Context) {
    return render(this.layout, context);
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
    const { signal, onOutput } = this.progress;
    const { program, files, stdin, argv } = rendered;
    signal?.throwIfAborted();
    let fresh = true;
    const outcome = await this.tools.runner.run(
      { program, files, stdin, argv, timeLimitMs, display: this.options.display },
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
    for (const name of outcome.unavailable)
      this.notices.add(`The package \`${name}\` could not be loaded, so a stand-in takes its place.`);
    return { context, rendered, outcome: inSnippet(outcome, rendered), timeLimitMs, dropped: [], origin };
  }

  situation({ context, rendered, outcome }: Attempt, failure: Failure): Situation {
    const { source, ranker, pins } = this;
    return {
      source,
      context,
      failure,
      outcome,
      ranker,
      pins,
      blame: new Blame(source, context, failure, rendered.classes),
    };
  }
}
