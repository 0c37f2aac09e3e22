import { Tabs } from "../parts/Tabs";
import { ValueTable } from "../parts/ValueTable";
import { type AppState, useApp } from "../store";
import { shownProgram, shownRun } from "../store/shown";
import { InputTab } from "./InputTab";
import { OutputTab } from "./OutputTab";

function VariablesTab() {
  const variables = useApp((state) => shownRun(state)?.variables);
  return (
    <div className="padded">
      {variables?.length ? <ValueTable variables={variables} /> : <p className="muted">No variables to show.</p>}
    </div>
  );
}

function provenance(state: AppState): string {
  if (state.selected !== null) return `the run at step ${state.selected + 1}`;
  if (state.alternative) return state.alternative.label.replaceAll("`", "");
  const madeUp = state.result?.steps.some(({ stage, trust }) => stage !== "intake" && trust !== "real");
  return madeUp ? "made with stand-in data" : "";
}

export function OutputPane() {
  const tab = useApp((state) => state.outputTab);
  const note = useApp(provenance);
  const answers = useApp((state) => shownProgram(state)?.stdin.match(/.*\n|.+/g)?.length);
  return (
    <section className="pane" aria-label="Output">
      <Tabs
        label="Output"
        value={tab}
        onChange={(outputTab) => useApp.setState({ outputTab })}
        aside={<span className="accent push">{note}</span>}
        tabs={[
          { id: "output", label: "Output", content: <OutputTab /> },
          { id: "variables", label: "Variables", content: <VariablesTab /> },
          { id: "input", label: "Input", count: answers, content: <InputTab /> },
        ]}
      />
    </section>
  );
}
