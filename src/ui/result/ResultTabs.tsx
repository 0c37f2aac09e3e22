import { lazy } from "react";
import { ScenariosTab } from "../explore/ScenariosTab";
import { Tabs } from "../parts/Tabs";
import { useApp } from "../store";
import { shownProgram } from "../store/shown";
import { StepNav } from "../timeline/StepNav";
import { Timeline } from "../timeline/Timeline";
import { FilesTab } from "./FilesTab";
import { ProgramTab } from "./ProgramTab";
import { StandInsTab } from "./StandInsTab";

const Stepper = lazy(() => import("../teach/Stepper"));

export function ResultTabs() {
  const tab = useApp((state) => state.resultTab);
  const standIns = useApp((state) => state.result?.standIns.length);
  const files = useApp((state) => shownProgram(state)?.files.length);
  const scenarios = useApp(({ exploration }) => exploration && exploration.scenarios.length + exploration.risks.length);
  return (
    <section className="pane result" aria-label="Result">
      <Tabs
        label="Result"
        value={tab}
        // The other tabs are about the final run, so the editor and the output go back to it.
        onChange={(resultTab) => useApp.setState({ resultTab, selected: null })}
        aside={tab === "timeline" && <StepNav />}
        tabs={[
          { id: "timeline", label: "Timeline", content: <Timeline /> },
          { id: "program", label: "Completed program", short: "Program", content: <ProgramTab /> },
          { id: "stand-ins", label: "Stand-ins", count: standIns, content: <StandInsTab /> },
          { id: "files", label: "Files", count: files, content: <FilesTab /> },
          { id: "scenarios", label: "Scenarios", count: scenarios ?? 0, content: <ScenariosTab /> },
          { id: "stepper", label: "Line by line", content: <Stepper /> },
        ]}
      />
    </section>
  );
}
