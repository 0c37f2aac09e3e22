import { lazy } from "react";
import { RequestsTab, requestCount } from "../libraries/RequestsTab";
import { Tabs } from "../parts/Tabs";
import { ValueTable } from "../parts/ValueTable";
import { useStacked } from "../shell/media";
import { type AppTab, useTabs } from "../shell/tabs";
import { type AppState, useApp } from "../store";
import { shownProgram, shownRun } from "../store/shown";
import { InputTab } from "./InputTab";
import { RunAgainLinks } from "./LiveInput";
import { OutputTab } from "./OutputTab";

const SteppedOutput = lazy(() => import("../teach/OutputSoFar"));

/** Beside Line by line, the output goes only as far as its step. */
function OutputNow() {
  const stacked = useStacked();
  const stepping = useApp((state) => state.steppedLine !== null);
  return stepping && !stacked ? <SteppedOutput /> : <OutputTab />;
}

function VariablesTab() {
  const variables = useApp((state) => shownRun(state)?.variables);
  return (
    <div className="padded">
      {variables?.length ? <ValueTable variables={variables} /> : <p className="muted">No variables to show.</p>}
    </div>
  );
}

const PROVENANCE = { real: "", guessed: "on sample data", "stand-in": "made with a stand-in" };

function provenance(state: AppState): string {
  if (state.selected !== null) return `the run at step ${state.selected + 1}`;
  if (state.alternative) return state.alternative.label.replaceAll("`", "");
  return PROVENANCE[state.result?.basis ?? "real"];
}

function takesInput({ doc, result }: AppState): boolean {
  const isGiven = doc.pins.stdin !== null || doc.description !== "" || Boolean(result?.argv.length);
  return isGiven || /input\(|\bstdin\b/.test(doc.text);
}

const TABS: AppTab[] = [
  { id: "output", label: "Output", content: <OutputNow /> },
  { id: "requests", label: "Requests", content: <RequestsTab />, count: requestCount },
  {
    id: "variables",
    label: "Variables",
    content: <VariablesTab />,
    when: (state) => Boolean(shownRun(state)?.variables.length || state.result?.run?.variables.length),
  },
  {
    id: "input",
    label: "Input",
    content: <InputTab />,
    count: (state) => shownProgram(state)?.stdin.match(/.*\n|.+/g)?.length,
    when: takesInput,
  },
];

export function OutputPane() {
  const { tabs, current } = useTabs(TABS, "outputTab");
  const note = useApp(provenance);
  return (
    <section className="pane" aria-label="Output">
      <Tabs
        label="Output"
        value={current}
        onChange={(outputTab) => useApp.setState({ outputTab })}
        aside={
          <>
            <span className="muted push">{note}</span>
            {current === "output" && <RunAgainLinks />}
          </>
        }
        tabs={tabs}
      />
    </section>
  );
}
