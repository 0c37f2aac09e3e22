import { type Attempt, inSnippet } from "../engine/attempt";
import type { Pins } from "../engine/result";
import type { Outcome } from "../engine/runner";
import { dangerOf } from "../engine/safety";
import type { Tools } from "../engine/tools";
import { Workbench } from "../engine/workbench";
import { readSource } from "../libraries/source";
import type { Context } from "../program/context";
import type { Source } from "../python/source";
import type { Span } from "../python/span";
import { descendants, isA, type Node, type Parse } from "../python/tree";
import type { Supply } from "../values/supply";
import { makeSupply } from "../values/supply";
import type { RunBudget } from "./budget";

export interface Shared {
  tools: Tools;
  pins: Pins;
  seed?: number;
  parse: Parse;
  budget: RunBudget;
  signal?: AbortSignal;
  /** Sees every run, on this bench and on those made from it. */
  onRun?(bench: ScenarioBench, attempt: Attempt): void;
}

/** The snippet with any lines added to it, and a bench that runs each program for it once. */
export class ScenarioBench extends Workbench {
  private readonly extended = new Map<string, ScenarioBench>();
  private readonly statements = new Map<number, Node>();

  constructor(
    source: Source,
    readonly shared: Shared,
    /** For each line, from index 0, its line in the snippet; null for an added one. */
    readonly origins: (number | null)[] = source.code.split("\n").map((_, i) => i + 1),
  ) {
    const { tools, pins, seed, budget, signal } = shared;
    // The type model would take longer than the runs that it could save.
    super(
      source,
      { ...tools, runner: budget.meter(tools.runner, compared(source)) },
      { pins, seed, typing: "deduction" },
      { signal },
    );
    for (const node of descendants(source.tree)) {
      const isStatement =
        isA(node.parent, "block", "module") ||
        isA(node, "elif_clause", "except_clause", "function_definition", "class_definition");
      if (isStatement && !this.statements.has(node.line)) this.statements.set(node.line, node);
    }
  }

  override get outOfTime(): boolean {
    return this.shared.budget.spent;
  }

  override trialLimit(): number {
    return this.shared.budget.runLimitMs;
  }

  override async run(...args: Parameters<Workbench["run"]>): Promise<Attempt> {
    const ran = await super.run(...args);
    const isTyped = ran.context.stdin !== this.pins.stdin;
    const attempt = isTyped ? { ...ran, danger: dangerOf(this.source, ran, true) } : ran;
    this.shared.onRun?.(this, attempt);
    return attempt;
  }

  /** The statement or clause that starts on a line of the snippet. */
  statementAt(snippetLine: number): Node | undefined {
    return this.statements.get(this.origins.indexOf(snippetLine) + 1);
  }

  /** The outcome in the snippet's own lines. Added lines count as supplied. */
  restate({ outcome, rendered }: Attempt): Outcome {
    return inSnippet(outcome, { ...rendered, lineMap: this.origins, shift: 0 });
  }

  /** The bench with lines put in above a line, and the context moved to fit it. */
  insert(above: number, added: string[], context: Context): { bench: ScenarioBench; context: Context } {
    const lines = this.source.code.split("\n");
    const code = lines.toSpliced(above - 1, 0, ...added).join("\n");
    const origins = this.origins.toSpliced(above - 1, 0, ...added.map(() => null));
    const bench =
      this.extended.get(code) ?? new ScenarioBench(readSource(code, this.shared.parse), this.shared, origins);
    this.extended.set(code, bench);
    return { bench, context: moved(context, bench.source, (line) => (line >= above ? line + added.length : line)) };
  }
}

/** The globals that conditions compare, whose values at the end of a run help to solve them. */
function compared(source: Source): string[] {
  const names = source
    .all("comparison_operator")
    .flatMap(({ children }) => children.filter(({ type }) => type === "identifier"));
  return [...new Set(names.map(({ text }) => text))].filter((name) => source.scopes.global(name)?.bindings.length);
}

function moved(context: Context, source: Source, to: (line: number) => number): Context {
  const span = (one: Span): Span => ({ ...one, line: to(one.line), endLine: to(one.endLine) });
  // An answer is named for the place of its question.
  const place = (name: string) => name.replace(/^\d+/, (line) => String(to(Number(line))));
  const supply = (one: Supply) =>
    makeSupply(source, {
      ...one,
      name: one.role === "input" ? place(one.name) : one.name,
      anchors: one.anchors?.map(span),
      above: one.above && to(one.above),
      constraints: one.constraints.map((each) => (each.kind === "seen-at" ? { ...each, span: span(each.span) } : each)),
    });
  const project = context.project && {
    ...context.project,
    others: context.project.others.map(to),
    modules: context.project.modules.map((module) => ({ ...module, lines: module.lines.map(to) })),
  };
  const setUps = context.setUps.map((one) => (typeof one.place === "number" ? { ...one, place: to(one.place) } : one));
  return { ...context, project, setUps, supplies: context.supplies.map(supply), reads: context.reads.map(place) };
}
