import { type Attempt, ended, lineage } from "../engine/attempt";
import { snippetFrames, spanOf } from "../engine/failure";
import type { Goal } from "../engine/goal";
import { Search } from "../engine/search";
import type { ScenarioBench } from "../explore/bench";
import { type Move, patchOf } from "../explore/moves";
import { Reach } from "../explore/reach";
import { type Trial, trialOf } from "../explore/trial";
import { statementOf } from "../python/nodes";
import { ancestor, type Node, nodeAt } from "../python/tree";
import { placesOf } from "./places";
import { changesOfImport, changesOfValue, shadowings } from "./steering";
import type { Wanted } from "./wanted";

export interface Found {
  failing: Trial;
  /** The run that it was made from. */
  working: Trial;
  isLastResort: boolean;
}

/** A run to change, and the places in it that might raise the error. */
interface Start {
  trial: Trial;
  places: Node[];
}

/** One part of the search. Without `from`, it only widens what is run. */
interface Stage {
  from?: Trial;
  isLastResort?: boolean;
  run(): unknown;
}

const RUNS_FROM_ONE_TRIAL = 60;
/** An error can need two things to be different, as both sides of an operator. */
const MAX_CHANGES = 2;

/** Looks for a program that raises the wanted error from the snippet's own lines. */
export class ErrorSearch {
  /** The first run that came nearest. A miss is the same error from another line, or the same class with other words. */
  private best: { trial: Trial; nearness: number } | undefined;
  private readonly measured = new WeakMap<Attempt, number>();

  /** `lines` are those of the snippet that the post blames, if any. */
  constructor(
    private readonly wanted: Wanted,
    private readonly lines: number[],
  ) {}

  get nearest(): Trial | undefined {
    return this.best?.trial;
  }

  /** Every run is looked at, as a search for something else may raise the error on its way. */
  notice(bench: ScenarioBench, attempt: Attempt): void {
    const nearness = this.nearness(bench, attempt);
    if (nearness > (this.best?.nearness ?? 0)) this.best = { trial: trialOf(bench, attempt), nearness };
    if (nearness === 1) bench.shared.budget.stop();
  }

  async run(main: Trial): Promise<Found | undefined> {
    for (const { from, isLastResort = false, run } of this.stages(main)) {
      await run();
      if (this.best?.nearness === 1)
        return { failing: this.best.trial, working: from ?? this.best.trial, isLastResort };
    }
    return undefined;
  }

  /** Each stage is run before the next is made, as that depends on what has been reached. */
  private *stages(main: Trial): Generator<Stage> {
    const visited = new Set<number>();
    const starts: Start[] = [];
    const steering = (start: Start, isLastResort: boolean): Stage => ({
      from: start.trial,
      isLastResort,
      run: () => this.steer(start, isLastResort),
    });
    const steeringNew = (trial: Trial): Stage[] => {
      const fresh = this.places(trial.bench).filter(([line]) => trial.started.has(line) && !visited.has(line));
      if (!fresh.length) return [];
      for (const [line] of fresh) visited.add(line);
      const start = { trial, places: fresh.map(([, node]) => node) };
      starts.push(start);
      return [steering(start, false)];
    };

    for (const attempt of lineage(main.attempt).reverse())
      yield { from: main, run: () => this.notice(main.bench, attempt) };
    yield* steeringNew(main);

    const reach = new Reach(main, async () => {});
    const lines = new Set(this.lines.length ? this.lines : this.places(main.bench).map(([line]) => line));
    const unreached = () => [...lines].filter((line) => !main.started.has(line) && !visited.has(line));
    for (const run of [() => reach.callAll(), () => reach.seek(unreached())]) {
      if (unreached().length) yield { run };
      for (const trial of reach.trials) yield* steeringNew(trial);
    }
    for (const start of starts) yield steering(start, true);
  }

  private async steer({ trial: start, places }: Start, isLastResort: boolean): Promise<void> {
    const { bench } = start;
    const { wanted } = this;
    const changes = (attempt: Attempt) => lineage(attempt).filter(({ origin }) => origin?.rule === goal.name).length;
    function* moves(attempt: Attempt): Generator<Move> {
      if (!isLastResort) yield* changesOfImport(attempt, places);
      yield* changesOfValue(bench, attempt, wanted, places, isLastResort);
      if (isLastResort) yield* shadowings(bench, attempt, wanted, places);
    }
    const nearness = (attempt: Attempt) => this.nearness(bench, attempt);
    const goal: Goal = {
      name: "reproduce",
      isMet: (attempt) => nearness(attempt) === 1,
      nearness,
      *steer(attempt) {
        const isPromising = nearness(attempt) > nearness(start.attempt) && changes(attempt) < MAX_CHANGES;
        if (attempt === start.attempt || isPromising) for (const move of moves(attempt)) yield patchOf(move);
      },
    };
    // The rules may fill gaps on a new path. Any other patch of theirs would undo the change.
    const allows = (patch: ReturnType<typeof patchOf> | { fills?: boolean }) => "changes" in patch || !!patch.fills;
    await new Search(bench, { runs: RUNS_FROM_ONE_TRIAL, patience: RUNS_FROM_ONE_TRIAL, allows }, goal).from(
      start.attempt,
    );
  }

  /** Each place with the snippet's line on which its statement starts. */
  private places({ source, origins }: ScenarioBench): [number, Node][] {
    return placesOf(source, this.wanted.fault).flatMap((node): [number, Node][] => {
      const line = origins[headOf(node).line - 1];
      return line && this.isBlamed(node, origins) ? [[line, node]] : [];
    });
  }

  private isBlamed(node: Node, origins: (number | null)[]): boolean {
    const head = headOf(node);
    const last = head.children.find(({ type }) => type === "block")?.line ?? head.endLine + 1;
    const own = origins.slice(head.line - 1, Math.max(head.line, last - 1));
    return !this.lines.length || this.lines.some((line) => own.includes(line));
  }

  /** 1 for the wanted error from a line that the post allows, and 0 for anything unlike it. */
  private nearness(bench: ScenarioBench, attempt: Attempt): number {
    const nearness = this.measured.get(attempt) ?? this.measure(bench, attempt);
    this.measured.set(attempt, nearness);
    return nearness;
  }

  private measure({ source, origins }: ScenarioBench, attempt: Attempt): number {
    const { failure } = attempt.outcome;
    const span = spanOf(failure);
    if (!failure || !span || ended(attempt) || attempt.danger || !origins[span.line - 1]) return 0;
    // An error that one of our stand-ins raises is no more the asker's than an added `raise` would be.
    if (failure.frames.findLast(({ owner }) => owner !== "library")?.owner === "supplied") return 0;
    const frames = snippetFrames(failure);
    const isThere = frames.some((frame) => this.isBlamed(nodeAt(source.tree, frame.span), origins));
    return this.wanted.likeness(failure) * (isThere ? 1 : 0.5);
  }
}

/** The statement or clause that counts as run when the node is. */
function headOf(node: Node): Node {
  const statement = statementOf(node);
  const clause = ancestor(node, "elif_clause", "except_clause");
  return clause && clause.start > statement.start ? clause : statement;
}
