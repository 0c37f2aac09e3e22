import type { ShownRun } from "../../engine/result";
import type { Aside } from "../../post/snippet";
import { onMissedLineClick, withScenarios } from "../explore/gutter";
import type { AppState } from "../store";
import { finalResult, isStale, isWaiting, shownError, shownRun } from "../store/shown";
import { select } from "../store/view";
import { errorLine } from "../text";
import type { Mark } from "./mark";

const ASIDES: Record<Aside["kind"], string> = {
  output: "Set aside: this is output, not code",
  data: "Read as data for the code",
  answer: "Another answer: it runs on its own",
  attempt: "Left out: the question's own attempt",
  prose: "Set aside: this is prose",
  shell: "Set aside: this is for a shell or a notebook",
  broken: "Set aside: no repair made it Python",
  skipped: "Left out, to carry on after its bug",
};

function gutterMarks(run: ShownRun): Mark[] {
  const reached = new Set(run.reached);
  const partly = new Map(
    run.branches.filter(({ taken, total }) => taken < total).map((branch) => [branch.line, branch]),
  );
  return run.statements.map((line) => {
    if (!reached.has(line)) return { kind: "gutter", line, className: "gutter-missed", tooltip: "Not reached" };
    const branch = partly.get(line);
    const tooltip = branch ? `Ran, and took ${branch.taken} of ${branch.total} branches` : "Ran";
    return { kind: "gutter", line, className: "gutter-reached", tooltip };
  });
}

/** None while the text is stale, as the lines may have moved. */
export function marksOf(state: AppState): Mark[] {
  if (state.doc.text !== state.ran.text) return [];
  const { result, steppedLine } = state;
  const run = shownRun(state);
  const error = shownError(state);
  const marks = run ? withScenarios(state, gutterMarks(run)) : [];

  for (const { name, span } of result?.supplied ?? []) {
    const standIn = result?.standIns.find((candidate) => candidate.name === name);
    marks.push({ kind: "span", span, className: "supplied-name", tooltip: `Supplied: ${standIn?.code ?? name}` });
  }
  for (const { line, endLine, kind } of result?.asides ?? []) {
    const span = { line, column: 0, endLine, endColumn: state.doc.text.length };
    marks.push({ kind: "span", span, className: kind === "data" ? "post-data" : "set-aside", tooltip: ASIDES[kind] });
  }
  if (steppedLine !== null) return [...marks, { kind: "line", line: steppedLine, className: "stepped-line" }];
  // The values at the ends of lines would give a game's secret away.
  if (result?.waiting && isWaiting(state))
    return [...marks, { kind: "line", line: result.waiting.line, className: "stepped-line" }];

  for (const [line, text] of new Map(run?.values.map(({ line, summary }) => [line, summary]))) {
    const isFake = finalResult(state)?.standInLines?.includes(line);
    marks.push({ kind: "value", line, text, className: isFake ? "from-stand-in" : undefined });
  }
  if (error?.span) {
    marks.push({
      kind: "span",
      span: error.span,
      className: "failing-span",
      tooltip: errorLine(error),
    });
  }
  const failingLine = error?.span?.line ?? (state.selected === null ? result?.limit?.line : null);
  if (failingLine) marks.push({ kind: "line", line: failingLine, className: "failing-line" });
  return marks;
}

/** A click in the gutter goes to a scenario for a line that did not run, or to the first step that the line needed. */
export function onGutterClick(state: AppState, line: number): void {
  if (onMissedLineClick(state, line)) return;
  const step = state.steps.findIndex(({ error }) => error?.span?.line === line);
  if (step >= 0 && !isStale(state)) select(step);
}
