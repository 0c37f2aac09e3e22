import { lazy } from "react";
import { ExerciseCard } from "../exercise/ExerciseCard";
import { ScenariosTab } from "../explore/ScenariosTab";
import { Tabs } from "../parts/Tabs";
import { AnswersTab, useOpenOnAnswers } from "../post/AnswersTab";
import { type AppTab, useTabs } from "../shell/tabs";
import { type AppState, useApp } from "../store";
import { warningAbout } from "../store/recorded";
import { shownProgram, unreachedLines } from "../store/shown";
import { StepNav } from "../timeline/StepNav";
import { Timeline } from "../timeline/Timeline";
import { FilesTab } from "./FilesTab";
import { ProgramTab } from "./ProgramTab";
import { StandInsTab } from "./StandInsTab";

const Stepper = lazy(() => import("../teach/Stepper"));

/** Whether other values or inputs could take the code anywhere else. */
function mayVary({ result, exploration, ran }: AppState): boolean {
  if (!result?.run || result.waiting || ran.exercise) return false;
  const { standIns, files, stdin, argv, run } = result;
  const given = [standIns, files, stdin, argv, unreachedLines(run), exploration?.risks ?? []];
  return given.some(({ length }) => length > 0) || ran.text.includes("def ");
}

function differsFromPaste(state: AppState): boolean {
  const program = shownProgram(state)?.program;
  return Boolean(program) && (program?.trim() !== state.ran.text.trim() || warningAbout(state) !== null);
}

const TABS: AppTab[] = [
  {
    id: "timeline",
    label: "Timeline",
    content: (
      <>
        <ExerciseCard />
        <Timeline />
      </>
    ),
  },
  { id: "answers", label: "Answers", content: <AnswersTab />, count: ({ result }) => result?.alternatives?.length },
  { id: "program", label: "Completed program", short: "Program", content: <ProgramTab />, when: differsFromPaste },
  {
    id: "stand-ins",
    label: "Stand-ins",
    content: <StandInsTab />,
    count: ({ result }) => result?.standIns.length,
  },
  {
    id: "files",
    label: "Files",
    content: <FilesTab />,
    count: (state) =>
      new Set([...(shownProgram(state)?.files ?? []), ...state.doc.pins.files].map(({ path }) => path)).size,
  },
  {
    id: "scenarios",
    label: "Scenarios",
    content: <ScenariosTab />,
    count: ({ exploration }) => (exploration ? exploration.scenarios.length + exploration.risks.length : 0),
    when: mayVary,
  },
  {
    id: "stepper",
    label: "Line by line",
    content: <Stepper />,
    when: (state) => Boolean(shownProgram(state)?.run) || Boolean(state.recorded?.replaying),
  },
];

export function ResultTabs() {
  useOpenOnAnswers();
  const { tabs, current } = useTabs(TABS, "resultTab");
  return (
    <section className="pane result" aria-label="Result">
      <Tabs
        label="Result"
        value={current}
        // The other tabs are about the final run, so the editor and the output go back to it.
        onChange={(resultTab) => useApp.setState({ resultTab, selected: null })}
        aside={current === "timeline" && <StepNav />}
        tabs={tabs}
      />
    </section>
  );
}
