import type { Scenario } from "../../explore/exploration";
import type { Mark } from "../editor/mark";
import type { AppState } from "../store";
import { shownRun, unreachedLines } from "../store/shown";
import { showAlternative } from "../store/view";
import { exploreLine, mayExplore } from "./search";

function scenarioFor({ exploration }: AppState, line: number): Scenario | undefined {
  return exploration?.scenarios.find(({ lines }) => lines.includes(line));
}

/** Says, of each line that the shown run missed, which scenario reaches it. */
export function withScenarios(state: AppState, marks: Mark[]): Mark[] {
  if (state.selected !== null || !mayExplore(state)) return marks;
  const inMain = new Set(state.result?.run?.reached);
  return marks.map((mark) => {
    if (mark.kind !== "gutter" || mark.className !== "gutter-missed") return mark;
    const label = inMain.has(mark.line) ? "in the main run" : scenarioFor(state, mark.line)?.label.replaceAll("`", "");
    return label
      ? { ...mark, className: "gutter-scenario", tooltip: `Reached ${label}. Click to show it.` }
      : { ...mark, tooltip: "Not reached. Click to look for values that reach it." };
  });
}

/** Shows a program that reaches the line, looking for one if need be. False when the line did run. */
export function onMissedLineClick(state: AppState, line: number): boolean {
  const run = shownRun(state);
  if (state.selected !== null || !run || !mayExplore(state) || !unreachedLines(run).includes(line)) return false;
  const scenario = scenarioFor(state, line);
  if (state.result?.run?.reached.includes(line)) showAlternative(null);
  else if (scenario) showAlternative(scenario);
  else void exploreLine(line);
  return true;
}
