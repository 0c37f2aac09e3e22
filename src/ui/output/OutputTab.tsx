// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position

import { type AppState, useApp } from "../store";
import { finalResult, isWaiting, selectedStep, shownError, shownRun } from "../store/shown";
import { errorLine } from "../text";
import { Effects } from "../values/Effects";
import { OutputAtPrompt } from "./LiveInput";
import { LongText, Output } from "./Output";

function whyEmpty(state: AppState): string {
  if (state.phase === "running" && state.selected === null) return "Nothing printed yet.";
  if (finalResult(state)?.effects?.length) return "It printed nothing. This is what it changed:";
  if (shownRun(state)) return "This run printed nothing.";
  const step = selectedStep(state);
  if (step?.stage === "intake") return "Nothing has run yet: this step turns the paste into Python.";
  if (state.recorded && (step || state.recorded.replaying)) return "Running the recorded program for its output…";
  return step ? "This step's output was not kept." : "What the code prints, plots or returns appears here.";
}

function OurOutput() {
  const items = useApp((state) => {
    const live = state.selected === null && (state.phase === "stopped" || state.phase === "running");
    return live && (state.live.length > 0 || !state.result) ? state.live : shownRun(state)?.output;
  });
  const error = useApp(shownError);
  const empty = useApp(whyEmpty);
  const waiting = useApp(isWaiting);
  if (waiting) return <OutputAtPrompt items={items ?? []} />;
  if (!items?.length && !error) return <p className="muted">{empty}</p>;
  return (
    <>
      {items && <Output items={items} />}
      {error && <pre className="stderr final-error">{errorLine(error)}</pre>}
    </>
  );
}

export function OutputTab() {
  const theirs = useApp((state) => state.result?.authorOutput);
  const isWanted = useApp(
    ({ result }) => result?.outputChecks?.length && result.outputChecks.every((check) => check.isWanted),
  );
  if (!theirs?.length) {
    return (
      <div className="padded">
        <OurOutput />
        <Effects />
      </div>
    );
  }
  return (
    <div className="padded side-by-side">
      <section aria-label="Our run">
        <h3 className="caption">Our run</h3>
        <OurOutput />
        <Effects />
      </section>
      <section aria-label="The author's output">
        <h3 className="caption">{isWanted ? "The expected output" : "The author's output"}, from the paste</h3>
        <div className="output">
          {theirs.map(({ line, text }, index) => (
            <pre key={index} className="bare-value" data-label={`line ${line}`}>
              <LongText text={text} />
            </pre>
          ))}
        </div>
      </section>
    </div>
  );
}
