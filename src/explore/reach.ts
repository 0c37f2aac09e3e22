import { ended } from "../engine/attempt";
import { callingAll } from "./calls";
import { movesPast, type Obstacle, obstacleTo } from "./obstacles";
import { isDeliberate, isGap, type Move, mend, play, type Trial } from "./trial";

/** Every line gets a few moves before any gets many. */
const ROUNDS = [
  { starts: 1, moves: 6 },
  { starts: 3, moves: 24 },
];
/** Moves in a row that get no nearer to the line. */
const MAX_PREPARATIONS = 3;

/** Looks for programs that run the lines which the main one does not. Lines are those of the snippet. */
export class Reach {
  /** The main trial, and each that got somewhere new. */
  readonly trials: Trial[];
  private readonly started: Set<number>;
  private readonly finished: Set<number>;
  private movesLeft = 0;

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
    if (!move) return;
    const trial = await mend(await play(this.main, move));
    if (ended(trial.attempt)) await this.keep(trial);
  }

  async seek(lines: number[]): Promise<void> {
    for (const { starts, moves } of ROUNDS) {
      const tried = new Map<Trial, Set<unknown>>();
      for (const line of lines) {
        if (this.main.stage.outOfTime) return;
        if (this.finished.has(line)) continue;
        const ranked = this.trials
          .map((trial) => ({ trial, near: nearness(trial, line) }))
          .sort((a, b) => b.near - a.near);
        for (const { trial } of ranked.slice(0, starts)) {
          // The lines of one block all wait behind the same obstacle.
          const obstacle = obstacleAt(trial, line);
          const seen = tried.get(trial) ?? new Set();
          if (!obstacle || seen.has(obstacle.closed ?? obstacle.passed)) continue;
          tried.set(trial, seen.add(obstacle.closed ?? obstacle.passed));
          this.movesLeft = moves;
          await this.pursue(trial, line, 0);
        }
      }
    }
  }

  /** The fewest trials that together run all that was reached, found greedily. */
  cover(): Trial[] {
    const missing = new Set([...this.finished].filter((line) => !this.main.finished.has(line)));
    const chosen: Trial[] = [];
    const worth = (trial: Trial) => {
      const gain = [...trial.finished].filter((line) => missing.has(line)).length;
      return gain && gain + (endsWell(trial) ? 0.5 : 0) - trial.changes.size / 100;
    };
    while (missing.size) {
      const best = this.trials.reduce((a, b) => (worth(b) > worth(a) ? b : a));
      for (const line of best.finished) missing.delete(line);
      chosen.push(best);
    }
    return this.trials.filter((trial) => chosen.includes(trial));
  }

  private async pursue(from: Trial, line: number, preparations: number): Promise<void> {
    const target = from.stage.statementAt(line);
    const obstacle = obstacleAt(from, line);
    const over = () => this.finished.has(line) || this.movesLeft <= 0 || from.stage.outOfTime;
    if (!target || !obstacle || over()) return;
    for (const move of movesPast(from, obstacle, target)) {
      this.movesLeft--;
      const trial = await this.follow(from, move, line);
      const gain = nearness(trial, line) - nearness(from, line);
      // In `a and b`, `b` is only supplied once `a` holds.
      const prepared = move.prepares || trial.attempt.context.supplies.length > from.attempt.context.supplies.length;
      if (gain >= 1) {
        this.movesLeft += 2;
        await this.pursue(trial, line, preparations);
      } else if (prepared && (gain > -1 || move.calls) && preparations < MAX_PREPARATIONS)
        await this.pursue(trial, line, preparations + 1);
      if (over()) return;
    }
  }

  /** Plays a move, and supplies what the new path lacks. */
  private async follow(from: Trial, move: Move, line: number): Promise<Trial> {
    const played = await play(from, move);
    const { failure, caught } = played.attempt.outcome;
    const promising =
      move.prepares ||
      [...played.started].some((one) => !this.started.has(one)) ||
      nearness(played, line) >= nearness(from, line) + 1;
    const broken = failure && !ended(played.attempt) && (move.calls || !isDeliberate(played.stage, failure));
    const needy = broken ? promising || isGap(played, failure) : caught.some(({ type }) => type === "NameError");
    if (!needy) return this.keep(played);
    const mended = await this.keep(await mend(played));
    await this.keep(played);
    return nearness(mended, line) >= nearness(played, line) ? mended : played;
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

function endsWell({ stage, attempt }: Trial): boolean {
  return ended(attempt) || (attempt.outcome.failure !== null && isDeliberate(stage, attempt.outcome.failure));
}

function obstacleAt(trial: Trial, line: number): Obstacle | undefined {
  const target = trial.stage.statementAt(line);
  return target && trial.started.size ? obstacleTo(trial, target) : undefined;
}

/** The last line on the way that the trial ran. The fraction puts plainer trials first. */
function nearness(trial: Trial, line: number): number {
  let at = obstacleAt(trial, line)?.passed.line ?? 0;
  while (trial.stage.origins[at - 1] === null) at--;
  return (trial.stage.origins[at - 1] ?? 0) * 2 - Math.min(0.9, (trial.changes.size + trial.calls.length) / 100);
}
