import { type Attempt, ended, lineage } from "../engine/attempt";
import { spanOf } from "../engine/failure";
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

const RUNS_FROM_ONE_TRIAL = 60;
/** An error can need two things to be different, as both sides of an operator. */
const MAX_CHANGES = 2;

/** Looks for a program that raises the wanted error from the snippet's own lines. */
export class ErrorSearch {
  found: Found | undefined;
  /** The nearest miss: the same error from another line, or the same class with other words. */
  nearest: Trial | undefined;
  private from: Trial | undefined;
  private isLastResort = false;

  /** `lines` are those of the snippet that the post blames, if any. */
  constructor(
    private readonly wanted: Wanted,
    private readonly lines: number[],
  ) {}

  /** Every run is looked at, as a search for something else may raise the error on its way. */
  notice(bench: ScenarioBench, attempt: Attempt): void {
    const nearness = this.nearness(bench, attempt);
    if (this.found || !nearness) return;
    const failing = trialOf(bench, attempt);
    if (nearness === 1) this.found = { failing, working: this.from ?? failing, isLastResort: this.isLastResort };
    else if (!this.nearest || nearness > this.nearness(this.nearest.bench, this.nearest.attempt))
      this.nearest = failing;
  }

  async run(main: Trial): Promise<void> {
    this.from = main;
    for (const attempt of lineage(main.attempt).reverse()) this.notice(main.bench, attempt);
    const visited = new Set<number>();
    const starts: [Trial, Node[]][] = [];
    const steerFrom = async (trial: Trial) => {
      const places = this.places(trial.bench).filter(([line]) => trial.started.has(line) && !visited.has(line));
      if (this.found || !places.length) return;
      for (const [line] of places) visited.add(line);
      starts.push([trial, places.map(([, node]) => node)]);
      await this.steer(
        trial,
        places.map(([, node]) => node),
      );
    };
    await steerFrom(main);

    const reach = new Reach(main, async () => {});
    const lines = () => (this.lines.length ? this.lines : this.places(main.bench).map(([line]) => line));
    const unreached = () => [...new Set(lines())].filter((line) => !main.started.has(line) && !visited.has(line));
    for (const widen of [() => reach.callAll(), () => reach.seek(unreached())]) {
      this.from = undefined;
      if (!this.found && unreached().length) await widen();
      for (const trial of reach.trials) await steerFrom(trial);
    }
    this.isLastResort = true;
    for (const [trial, places] of starts) if (!this.found) await this.steer(trial, places);
  }

  private async steer(start: Trial, places: Node[]): Promise<void> {
    const { bench } = start;
    const { wanted, isLastResort } = this;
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
    this.from = start;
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
  private nearness({ source, origins }: ScenarioBench, attempt: Attempt): number {
    const { failure } = attempt.outcome;
    const span = spanOf(failure);
    if (!failure || !span || ended(attempt) || attempt.danger || !origins[span.line - 1]) return 0;
    // An error that one of our stand-ins raises is no more the asker's than an added `raise` would be.
    if (failure.frames.findLast(({ owner }) => owner !== "library")?.owner === "supplied") return 0;
    const frames = failure.frames.filter(({ owner }) => owner === "snippet");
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
