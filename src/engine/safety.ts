import { type Action, type Effect, effectsIn, isHazardous } from "../libraries/effects";
import { Paths, UNKNOWN } from "../libraries/paths";
import type { Program } from "../program/program";
import { calledName, statementOf } from "../python/nodes";
import type { Source } from "../python/source";
import { isReal } from "../values/constraint";
import { listed } from "../values/describe";
import { type Attempt, ended } from "./attempt";
import { SuppliedTexts } from "./supplied-texts";

// A completed program is run at home, with no sandbox. Nothing of ours may take it out of its folder there.

type Run = Pick<Attempt, "context" | "outcome" | "danger"> & { rendered: Pick<Program, "stdin"> };
type Completed = { source: Source; attempt: Run };

/** A write, move, delete or command by which the snippet itself leaves the program's folder. */
interface Hazard {
  action: Action;
  path: string;
  line: number;
}

const VERBS: Record<Action, string> = {
  write: "write to",
  move: "move",
  delete: "delete",
  shell: "run a command on",
};

const shown = (path: string) => `\`${path.replaceAll("`", "'").split("\n")[0]?.slice(0, 80)}\``;
const refusal = (action: Action, path: string) => `With this, the program would ${VERBS[action]} ${shown(path)}.`;

class Inspection {
  private readonly supplied: SuppliedTexts;
  private readonly asSupplied: Paths;
  private readonly withoutOurs: Paths;

  constructor(
    private readonly source: Source,
    private readonly run: Run,
    typedByUs = false,
  ) {
    this.supplied = new SuppliedTexts(source, run.context, typedByUs && run.rendered.stdin ? [run.rendered.stdin] : []);
    this.asSupplied = new Paths(source, (node) => {
      const given = this.supplied.at(node);
      // Joined, an empty list is empty text.
      return given?.shape?.kind === "collection" && !given.shape.items.length ? [""] : given?.texts;
    });
    this.withoutOurs = new Paths(source, (node) => {
      const given = this.supplied.at(node);
      return given?.ours ? [UNKNOWN] : given?.texts;
    });
  }

  danger(): string | undefined {
    const hasHazardous = this.supplied.all.some(isHazardous);
    for (const effect of effectsIn(this.source)) {
      const text = hasHazardous ? this.textsReaching(effect).find(isHazardous) : undefined;
      if (text !== undefined)
        return `Our ${text.trim() ? shown(text) : "empty text"} would reach \`${calledName(effect.call)}\`.`;
      const path = this.withoutOurs.outside(effect) === undefined ? this.asSupplied.outside(effect) : undefined;
      if (path !== undefined) return refusal(effect.action, path);
    }
    const write = this.run.outcome.writes.find(
      ({ outside, action, line }) => outside && line !== null && this.isOurDoing(action, line),
    );
    return write && refusal(write.action, write.path);
  }

  hazards(): Hazard[] {
    const written = effectsIn(this.source).flatMap((effect) => {
      const path = this.withoutOurs.outside(effect);
      return path === undefined ? [] : { action: effect.action, path, line: effect.call.line };
    });
    const isExplained = (line: number) => this.effectsOn(line).some((one) => this.withoutOurs.outside(one));
    const seen = this.run.outcome.writes.flatMap(({ outside, action, path, line }) =>
      outside && line !== null && !isExplained(line) ? { action, path, line } : [],
    );
    return [...written, ...seen];
  }

  private effectsOn(line: number): Effect[] {
    return effectsIn(this.source).filter(({ call }) => call.line <= line && line <= call.endLine);
  }

  /** Whether a value of ours, and no literal of the snippet, explains what the run did on a line. */
  private isOurDoing(action: Action, line: number): boolean {
    // Line 0 is any that was added, and a pin is the only one of those that the user wrote.
    if (line === 0) return !this.run.context.supplies.some((one) => isReal(one) && one.shape.kind === "code");
    const known = this.effectsOn(line);
    // Of a call that the tables lack, any argument may be the path.
    const calls = known.length
      ? []
      : this.source.all("call").filter((call) => statementOf(call).line <= line && line <= call.endLine);
    const guessed = calls.flatMap((call) =>
      call.children.flatMap(({ children }) => children.map((path) => ({ action, call, path }))),
    );
    const effects = [...known, ...guessed];
    return (
      effects.every((effect) => this.withoutOurs.outside(effect) === undefined) &&
      effects.some(({ path }) => this.supplied.reaching(path).length > 0)
    );
  }

  private textsReaching({ path, call }: Effect): string[] {
    const ran = this.run.outcome.reached.includes(statementOf(call).line);
    return this.supplied.reaching(path).flatMap(({ texts, supply }) => {
      // The empty answer that ends a loop of questions is judged by what the run did.
      const endsLoop = ran && supply?.role === "input" && texts.length > 1 && texts.at(-1) === "";
      return endsLoop ? texts.slice(0, -1) : texts;
    });
  }
}

/**
 * Why a program may not be accepted: something that we supplied takes it out of its folder, in its run or on a branch
 * that did not run. `typedByUs` says that we wrote the whole of its standard input.
 */
export function dangerOf(source: Source, run: Run, typedByUs = false): string | undefined {
  return isIdle(source, run) ? undefined : new Inspection(source, run, typedByUs).danger();
}

const isIdle = (source: Source, { outcome }: Run) =>
  !effectsIn(source).length && !outcome.writes.some(({ outside }) => outside);
const hazardsOf = (source: Source, run: Run) => (isIdle(source, run) ? [] : new Inspection(source, run).hazards());

/** Why an edit of the snippet may not be offered: it has a way out of the folder that the original did not. */
export function dangerOfEdit(before: Completed, after: Completed): string | undefined {
  const known = hazardsOf(before.source, before.attempt).map(({ path }) => path);
  const removals = ({ source }: Completed) => effectsIn(source).filter(({ action }) => action !== "write").length;
  const added = hazardsOf(after.source, after.attempt).find(({ path }) => !known.includes(path));
  if (added) return refusal(added.action, added.path);
  return removals(after) > removals(before) ? "It adds a move, a delete or a command." : after.attempt.danger;
}

/** What a reader must know before running the program at home; nothing when it stays in its folder. */
export function warningOf(
  source: Source,
  attempt: Attempt,
  pastedLine: (line: number) => number | null,
): string | undefined {
  const order: Action[] = ["delete", "move", "shell", "write"];
  const hazards = hazardsOf(source, attempt).sort((a, b) => order.indexOf(a.action) - order.indexOf(b.action));
  const deeds = hazards.map(
    ({ action, path, line }) =>
      `${line ? `line ${pastedLine(line)}` : "a pinned value"} can ${VERBS[action]} ${shown(path)}`,
  );
  const [first, ...others] = new Set(deeds);
  if (!first) return attempt.danger;
  const more = others.length > 2 ? [...others.slice(0, 2), `there are ${others.length - 2} more`] : others;
  return `On your own computer, this code reaches outside its folder: ${listed([first, ...more])}.`;
}

/** Why the search stopped here, where it was the safety check that barred the way on. */
export function refusalsAt(attempt: Attempt): string[] {
  const refused = ended(attempt) ? undefined : attempt.dropped.find(({ unsafe }) => unsafe);
  return refused ? [`We turned down a value that would not be safe on your own computer. ${refused.why}`] : [];
}
