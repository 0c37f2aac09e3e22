import type { Runner } from "../engine/runner";

export const EXPLORE_LIMIT_MS = 5000;
/** The count makes a search repeatable: the clock only stops one whose runs are slow. */
const RUNS_PER_SECOND = 100;
const LEAST_RUN_MS = 400;

/** The runs and the time that one exploration may spend. */
export class RunBudget {
  runs = 0;
  /** The part of the whole that the present phase may use up. */
  share = 1;
  private readonly began = performance.now();
  private waited = 0;
  private isStopped = false;

  constructor(
    private readonly limitMs: number,
    private readonly mainRunMs: number,
  ) {}

  /** Ends every search that draws on this budget, in this phase and any later one. */
  stop(): void {
    this.isStopped = true;
  }

  private get leftMs(): number {
    if (this.isStopped) return 0;
    return this.limitMs * this.share - (performance.now() - this.began - this.waited);
  }

  get spent(): boolean {
    return this.leftMs <= 0 || this.runs >= (this.limitMs / 1000) * RUNS_PER_SECOND * this.share;
  }

  /** Other values can keep a loop going for ever, so a run gets little more than the main one took. */
  get runLimitMs(): number {
    return Math.ceil(Math.max(50, Math.min(LEAST_RUN_MS + this.mainRunMs * 3, this.leftMs)));
  }

  /** A runner whose runs are charged here, and which describes the named globals after each. */
  meter(runner: Runner, inspect: string[]): Runner {
    return {
      parse: (sources) => runner.parse(sources),
      run: async (job, options) => {
        this.runs++;
        const outcome = await runner.run({ ...job, inspect }, options);
        this.waited += outcome.loadMs;
        return outcome;
      },
    };
  }
}
