import { readSource } from "../libraries/source";
import type { Snippet } from "../post/snippet";
import { programOf } from "../program/program";
import type { Fault } from "../python/fault";
import type { Source } from "../python/source";
import type { Span } from "../python/span";
import type { Node, Parse } from "../python/tree";
import { givenBy } from "../values/constraint";
import { isInvented } from "../values/kind";
import { typeOf } from "../values/shape";
import { idOf } from "../values/supply";
import { type Attempt, lineage } from "./attempt";
import { snippetFrames, spanOf } from "./failure";
import { renumberRun, renumberText } from "./renumber";
import type { Result, ShownError, ShownRun, StandInReport, Step } from "./result";
import type { Failure } from "./runner";
import type { Workbench } from "./workbench";

const GIVEN = { pin: "pinned", post: "post" } as const;

function subjectOf(fault: Fault): string {
  if (fault.kind === "key") return fault.repr ?? fault.keys.join(", ");
  return fault.kind === "file" ? fault.path : "name" in fault ? fault.name : "";
}

/** Restates attempts for a reader, in the lines and columns of the paste. */
export class Report {
  private readonly pasted: string[];
  private readonly lines: string[];
  /** The code, laid out on the paste's lines, for explanations. */
  private readonly laidOut: Source;
  private readonly made = new Map<Attempt, Step>();

  constructor(
    private readonly bench: Workbench,
    readonly snippet: Snippet,
    paste: string,
    parse: Parse,
  ) {
    this.pasted = paste.split(/\r\n?|\n/);
    this.lines = snippet.code.split("\n");
    const placed = this.pasted.map(() => "");
    for (const [i, line] of snippet.lineMap.entries()) if (line !== null) placed[line - 1] = this.lines[i] ?? "";
    const code = placed.join("\n");
    this.laidOut = code.trimEnd() === snippet.code.trimEnd() ? bench.source : readSource(code, parse);
  }

  line(line: number | null): number | null {
    return line === null ? null : (this.snippet.lineMap[line - 1] ?? null);
  }

  span({ line, column, endLine, endColumn }: Span): Span | null {
    const [first, last] = [this.line(line), this.line(endLine) ?? this.line(line)];
    if (first === null || last === null) return null;
    const offset = (from: number, to: number) => {
      const text = this.lines[from - 1] ?? "";
      const at = (this.pasted[to - 1] ?? "").indexOf(text.trim());
      return at < 0 ? null : at - (text.length - text.trimStart().length);
    };
    const [start, end] = [offset(line, first), offset(endLine, last)];
    const whole = end === null || (line === endLine && column === endColumn);
    return {
      line: first,
      column: start === null ? 0 : column + start,
      endLine: last,
      endColumn: whole ? (this.pasted[last - 1]?.length ?? 0) : endColumn + end,
    };
  }

  run({ outcome }: Attempt): ShownRun {
    return renumberRun(outcome, (line) => this.line(line));
  }

  error(failure: Failure): ShownError {
    const moved = (span: Span) => ({ ...span, line: this.line(span.line) ?? 0, endLine: this.line(span.endLine) ?? 0 });
    const frames = failure.frames
      .filter(({ file }) => file)
      .map((frame) =>
        frame.owner === "snippet"
          ? {
              ...frame,
              span: moved(frame.span),
              operands: frame.operands.map((operand) => ({ ...operand, span: moved(operand.span) })),
            }
          : frame,
      );
    const span = spanOf(failure);
    const operands = snippetFrames(failure).at(-1)?.operands ?? [];
    const { type, message, traceback } = failure;
    return {
      type,
      message,
      traceback: renumberText(traceback, (line) => this.line(line)),
      subject: subjectOf(failure.fault),
      span: span ? this.span(span) : null,
      explanation:
        failure.fault.kind === "timeout"
          ? "With the values that we made up, this loop went on and on."
          : this.bench.tools.explain({ ...failure, frames }, this.laidOut, this.bench.notices),
      operands: operands.flatMap((operand) => {
        const place = this.span(operand.span);
        const inside =
          span &&
          operand.span.line >= span.line &&
          operand.span.endLine <= span.endLine &&
          !/^(module|function|builtin_function_or_method|method)$/.test(operand.value.type);
        return place && inside ? [{ ...operand, span: place }] : [];
      }),
    };
  }

  steps(last: Attempt): Step[] {
    const steps: Step[] = [];
    for (const attempt of lineage(last)) {
      const { origin } = attempt;
      if (!origin) continue;
      const { parent, rule, patch, failure, stage } = origin;
      const step = this.made.get(attempt) ?? {
        stage,
        rule,
        title: patch.title,
        reason: patch.reason,
        trust: patch.trust,
        byAssistant: patch.byAssistant,
        error: failure && failure.fault.kind !== "none" ? this.error(failure) : null,
        run: this.run(stage === "unmock" ? attempt : parent),
        before: programOf(parent.rendered),
        after: programOf(attempt.rendered),
        dropped: [],
        ms: Math.round(attempt.outcome.ms),
      };
      this.made.set(attempt, step);
      const dropped = parent.dropped
        .filter((one) => one.patch !== patch)
        .map((one) => ({ rule: one.rule, title: one.patch.title, why: one.why }));
      const earlier = patch.repeats && steps.at(-1)?.rule === rule ? steps.pop() : undefined;
      steps.push(
        earlier ? { ...earlier, title: step.title, after: step.after, ms: earlier.ms + step.ms } : { ...step, dropped },
      );
    }
    return steps;
  }

  standIns({ context, rendered }: Attempt): StandInReport[] {
    const { ranker } = this.bench;
    return context.supplies
      .filter(({ role }) => role === "name")
      .map((supply) => {
        const { name, shape } = supply;
        const given = givenBy(supply);
        const site = supply.sites[0];
        const type = typeOf(shape);
        const predictions = ranker.predictions(name).slice(0, 3);
        const predicted = predictions.length > 0 && type !== site.ranked.find((one) => !isInvented(one.type))?.type;
        const uses = [
          ...new Set(
            site.usage.uses.map(({ node }) =>
              node.line === node.endLine ? node : (node.children.find((child) => site.nodes.has(child)) ?? node),
            ),
          ),
        ];
        return {
          name,
          type,
          predictions,
          code: rendered.code.get(idOf(supply))?.replace(`${name} = `, "") ?? "",
          source: given ? GIVEN[given] : type === null ? "stand-in" : predicted ? "predicted" : "deduced",
          uses: uses
            .slice(0, 8)
            .flatMap((node) =>
              this.spans([node]).map((span) => ({ span, text: node.text.split("\n")[0]?.slice(0, 80) ?? "" })),
            ),
        };
      });
  }

  supplied({ context }: Attempt): Result["supplied"] {
    const { source } = this.bench;
    const names = [
      ...Object.keys(context.imports),
      ...Object.keys(context.oldNames),
      ...context.supplies
        .filter((supply) => supply.role === "name" && givenBy(supply) !== "pin")
        .map(({ name }) => name),
    ];
    const modules = new Set(context.supplies.filter(({ role }) => role === "module").map(({ name }) => name));
    const paths = new Set([
      ...context.files.filter((file) => !this.bench.pins.files.includes(file)).map(({ path }) => path),
      ...context.supplies.filter(({ role }) => role === "file").map(({ name }) => name),
    ]);
    const nodes = [
      ...names.flatMap((name) => source.freeReads(name)),
      ...source.imports
        .filter(({ module }) => modules.has(module.split(".")[0] ?? ""))
        .flatMap(({ node }) => node ?? []),
      ...source.all("string").filter((node) => paths.has(String(source.constant(node)))),
    ];
    return nodes.flatMap((node) =>
      this.spans([node]).map((span) => ({
        name: node.type === "string" ? String(source.constant(node)) : node.text,
        span,
      })),
    );
  }

  private spans(nodes: Node[]): Span[] {
    return nodes.flatMap((node) => this.span(node) ?? []);
  }
}
