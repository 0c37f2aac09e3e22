import { type Attempt, ended } from "../engine/attempt";
import { Search } from "../engine/search";
import { callingAll } from "./calls";
import { lastLineBefore, reachLine } from "./goal";
import type { Move } from "./moves";
import { obstacleTo } from "./obstacles";
import { accidentOf, mend, play, type Trial, trialOf } from "./trial";

/** Every line gets a short search before any gets a long one. */
const ROUNDS = [
  { starts: 1, patience: 7 },
  { starts: 3, patience: 26 },
];
/** How many times over a search may hand on to another, from an added call or from a failure that it ended on. */
const MAX_HANDOVERS = 3;

/** Looks for programs that run the lines which the main one does not. Lines are those of the snippet. */
export class Reach {
  /** The main trial, and each that got somewhere new. */
  readonly trials: Trial[];
  private readonly started: Set<number>;
  private readonly finished: Set<number>;

  constructor(
    private readonly main: Trial,
    private readonly onGain: () => Promise<void>,
  ) {
    this.trials = [main];
    this.started = new Set(main.started);
    this.finished = new Set(main.finished);
  }

  get unreached(): number[] {
    return this.main.attempt.outcome.statements.filter((line) => !this.finished.has(line));
  }

  /** Calls all that is never called, in one program. Where that fails, `seek` gives each function a program of its own. */
  async callAll(): Promise<void> {
    const move = callingAll(this.main);
    const trial = move && (await mend(await play(this.main, move)));
    if (trial && ended(trial.attempt)) await this.keep(trial);
  }

  async seek(lines: number[]): Promise<void> {
    for (const { starts, patience } of ROUNDS) {
      const tried = new Map<Trial, Set<unknown>>();
      for (const line of lines) {
        const nearest = this.trials.toSorted(
          (a, b) => lastLineBefore(b, line) - lastLineBefore(a, line) || a.moves.length - b.moves.length,
        );
        for (const trial of nearest.slice(0, starts)) {
          // The lines of one block all wait behind the same obstacle.
          const obstacle = obstacleTo(trial, line);
          const seen = tried.get(trial) ?? new Set();
          if (!obstacle || seen.has(obstacle.closed ?? obstacle.passed)) continue;
          tried.set(trial, seen.add(obstacle.closed ?? obstacle.passed));
          await this.pursue(trial, line, patience, MAX_HANDOVERS);
        }
        if (this.main.bench.outOfTime) return;
      }
    }
  }

  /** The fewest trials that together run all that was reached, found greedily. */
  cover(): Trial[] {
    // The ordinary call shows what a function is for, whatever else would cover its lines.
    const chosen = this.trials.filter(
      ({ calls, changes, attempt }) => calls.length && !changes.length && ended(attempt),
    );
    const missing = new Set(
      [...this.finished].filter((line) => ![this.main, ...chosen].some(({ finished }) => finished.has(line))),
    );
    const worth = (trial: Trial) => {
      const gain = [...trial.finished].filter((line) => missing.has(line)).length;
      return gain && gain + (accidentOf(trial) ? 0 : 0.5) - trial.changes.length / 100;
    };
    while (missing.size) {
      const best = this.trials.reduce((a, b) => (worth(b) > worth(a) ? b : a));
      for (const line of best.finished) missing.delete(line);
      chosen.push(best);
    }
    return this.trials.filter((trial) => chosen.includes(trial));
  }

  private async pursue(from: Trial, line: number, patience: number, handovers: number): Promise<void> {
    const { bench } = from;
    const isOver = () => this.finished.has(line) || bench.outOfTime;
    if (isOver()) return;
    const additions: [Trial, Move][] = [];
    const passed: Attempt[] = [];
    const goal = reachLine(line, from, (trial, move) => additions.push([trial, move]));
    const budget = { runs: patience * 4, patience, onAdvance: (attempt: Attempt) => passed.push(attempt) };
    const best = await this.finish(trialOf(bench, await new Search(bench, budget, goal).from(from.attempt)));
    for (const attempt of passed.reverse()) await this.finish(trialOf(bench, attempt));
    if (!handovers) return;
    if (accidentOf(best) && lastLineBefore(best, line) > lastLineBefore(from, line))
      await this.pursue(best, line, patience, handovers - 1);
    for (const [trial, move] of additions.slice(0, MAX_HANDOVERS)) {
      if (!isOver()) await this.pursue(await this.finish(await play(trial, move), true), line, patience, handovers - 1);
    }
  }

  /** Keeps a trial that got somewhere new, after supplying what the rest of its path lacks. */
  private async finish(trial: Trial, always = false): Promise<Trial> {
    if (!always && [...trial.finished].every((line) => this.finished.has(line))) return this.keep(trial);
    const { caught } = trial.attempt.outcome;
    const isNeedy = always || accidentOf(trial) || caught.some(({ fault }) => fault.kind === "name");
    const mended = await this.keep(isNeedy ? await mend(trial) : trial);
    await this.keep(trial);
    return mended;
  }

  private async keep(trial: Trial): Promise<Trial> {
    const before = [this.started.size, this.finished.size];
    for (const line of trial.started) this.started.add(line);
    for (const line of trial.finished) this.finished.add(line);
    const gained = this.finished.size !== before[1];
    if (gained || this.started.size !== before[0]) this.trials.push(trial);
    if (gained) await this.onGain();
    return trial;
  }
}
