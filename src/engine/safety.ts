import { type Action, type Effect, effectsIn, isHazardous } from "../libraries/effects";
import { Paths, UNKNOWN } from "../libraries/paths";
import type { Program } from "../program/program";
import { calledName, statementOf } from "../python/nodes";
import { slice } from "../python/slice";
import type { Source } from "../python/source";
import { table } from "../python/table";
import type { Node } from "../python/tree";
import { isReal } from "../values/constraint";
import { listed } from "../values/describe";
import type { Supply } from "../values/supply";
import { textsIn } from "../values/texts";
import { type Attempt, ended } from "./attempt";

// A completed program is run at home, with no sandbox. Nothing of ours may take it out of its folder there.

type Run = Pick<Attempt, "context" | "outcome" | "danger"> & { rendered: Pick<Program, "stdin"> };
type Completed = { source: Source; attempt: Run };

/** A write, move, delete or command by which the snippet itself leaves the program's folder. */
interface Hazard {
  action: Action;
  path: string;
  line: number;
}

/** What an expression gets from outside the snippet. */
interface Supplied {
  texts: string[];
  /** We made it up, and not the user or the post. */
  ours: boolean;
  supply?: Supply;
  isScalar?: boolean;
}

const VERBS: Record<Action, string> = {
  write: "write to",
  move: "move",
  delete: "delete",
  shell: "run a command on",
};
const WORLD = table<Supply["role"]>([
  ["input() raw_input() sys.stdin fileinput", "input"],
  ["sys.argv parse_args() parse_known_args()", "arguments"],
  ["os.environ os.getenv", "environment"],
  ["open()", "file"],
]);

const isOurs = (supply: Supply) => !isReal(supply);
const shown = (path: string) => `\`${path.replaceAll("`", "'").split("\n")[0]?.slice(0, 80)}\``;
const refusal = (action: Action, path: string) => `With this, the program would ${VERBS[action]} ${shown(path)}.`;

class Inspection {
  private readonly sites = new Map<Node, Supplied>();
  private readonly asSupplied: Paths;
  private readonly withoutOurs: Paths;

  constructor(
    private readonly source: Source,
    private readonly run: Run,
    private readonly typedByUs: boolean,
  ) {
    for (const supply of run.context.supplies) {
      for (const { nodes, shape } of supply.sites) {
        const supplied = { texts: textsIn(shape), ours: isOurs(supply), supply, isScalar: shape.kind === "scalar" };
        for (const node of nodes) this.sites.set(node, supplied);
      }
    }
    this.asSupplied = new Paths(source, (node) => this.sites.get(node)?.texts);
    this.withoutOurs = new Paths(source, (node) => {
      const site = this.sites.get(node);
      return site?.ours ? [UNKNOWN] : site?.texts;
    });
  }

  danger(): string | undefined {
    for (const effect of effectsIn(this.source)) {
      const text = this.reaching(effect).find(isHazardous);
      if (text !== undefined)
        return `Our ${text.trim() ? shown(text) : "empty text"} would reach \`${calledName(effect.call)}\`.`;
      const path = this.withoutOurs.outside(effect) === undefined ? this.asSupplied.outside(effect) : undefined;
      if (path !== undefined) return refusal(effect.action, path);
    }
    const write = this.run.outcome.writes.find(
      ({ outside, action, line }) => outside && (line === 0 || (line !== null && this.isOurDoing(action, line))),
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
      outside && line && !isExplained(line) ? { action, path, line } : [],
    );
    return [...written, ...seen];
  }

  private effectsOn(line: number): Effect[] {
    return effectsIn(this.source).filter(({ call }) => call.line <= line && line <= call.endLine);
  }

  /** Whether a value of ours, and no literal of the snippet, explains what the run did on a line. */
  private isOurDoing(action: Action, line: number): boolean {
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
      effects.some((effect) => this.reaching(effect).length > 0)
    );
  }

  /** The texts of ours that have a part in an effect's path. */
  private reaching({ path, call }: Effect): string[] {
    const [nearest, all] = [new Set<Supplied>(), new Set<Supplied>()];
    slice(this.source, [path], "value", ({ node }) => {
      const site = this.sites.get(node);
      if (site) nearest.add(site);
      return !site;
    });
    slice(this.source, [path], "value", ({ node }) => {
      for (const supplied of [this.sites.get(node), this.fromTheWorld(node)]) if (supplied) all.add(supplied);
      return true;
    });
    // In `settings["out"]`, the rest of `settings` plays no part.
    const narrowed = new Set([...nearest].map(({ supply }) => supply));
    const ran = this.run.outcome.reached.includes(statementOf(call).line);
    return [...all]
      .filter((one) => one.ours && (nearest.has(one) || one.isScalar || !one.supply || !narrowed.has(one.supply)))
      .flatMap(({ texts, supply }) => {
        // The empty answer that ends a loop of questions is judged by what the run did.
        const endsLoop = ran && supply?.role === "input" && texts.length > 1 && texts.at(-1) === "";
        return endsLoop ? texts.slice(0, -1) : texts;
      });
  }

  /** A branch that did not run reads the same input, arguments, environment and files as those that did. */
  private fromTheWorld(node: Node): Supplied | undefined {
    const { context, rendered } = this.run;
    const name = node.type === "call" ? `${calledName(node)}()` : this.source.qualified(node);
    const role =
      WORLD.get(name) ??
      (node.type === "call" && (name.startsWith("read") || name.startsWith("load")) ? "file" : undefined);
    const supplies = context.supplies.filter((supply) => supply.role === role && isOurs(supply));
    const typed = role === "input" && this.typedByUs && rendered.stdin ? [rendered.stdin] : [];
    const texts = [...typed, ...supplies.flatMap(({ shape }) => textsIn(shape))];
    const isAccountedFor = this.sites.has(node) && !typed.length;
    return texts.length && !isAccountedFor ? { texts, ours: true } : undefined;
  }
}

/**
 * Why a program may not be accepted: something that we supplied takes it out of its folder, in its run or on a branch
 * that did not run. `typedByUs` says that we wrote the whole of its standard input.
 */
export function dangerOf(source: Source, run: Run, typedByUs = false): string | undefined {
  const isIdle = !effectsIn(source).length && !run.outcome.writes.some(({ outside }) => outside);
  return isIdle ? undefined : new Inspection(source, run, typedByUs).danger();
}

const hazardsOf = (source: Source, run: Run): Hazard[] => new Inspection(source, run, false).hazards();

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
  const deeds = hazards.map(({ action, path, line }) => `line ${pastedLine(line)} can ${VERBS[action]} ${shown(path)}`);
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
