import { type KeyboardEvent, useEffect, useRef } from "react";
import { Code } from "../parts/Code";
import { Icon } from "../parts/Icon";
import { EMBEDDED, useStacked } from "../shell/media";
import { useApp } from "../store";
import { OutputSoFar } from "./OutputSoFar";
import { placeOf, StepView } from "./StepView";
import { goTo, type Stepping, useRecording } from "./stepping";

const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** The next step that is not inside a call made from this one, or else the last that is recorded. */
function stepOver({ recording: { steps }, index }: Stepping): number {
  const depth = steps[index]?.depth ?? 0;
  const found = steps.findIndex((step, at) => at > index && step.depth <= depth);
  return found < 0 ? steps.length - 1 : found;
}

function Controls({ step }: { step: Stepping }) {
  const { recording, index, isCut } = step;
  const here = recording.first + index;
  const last = recording.steps.length - 1;
  const over = stepOver(step);
  function onKeyDown(event: KeyboardEvent) {
    const by = MOVES[event.key];
    if (by === undefined || event.altKey) return;
    event.preventDefault();
    goTo(here + by);
  }
  const button = { type: "button", className: "button small", onKeyDown } as const;
  return (
    <div className="row step-controls">
      <button {...button} aria-disabled={here === 0} onClick={() => goTo(here - 1)}>
        <Icon name="left" /> Back
      </button>
      <button {...button} aria-disabled={index === last && !isCut} onClick={() => goTo(here + 1)}>
        Forward <Icon name="right" />
      </button>
      {recording.calls.length > 1 && (
        <button
          {...button}
          title="Run this line without going into its calls"
          aria-disabled={index === last}
          onClick={() => goTo(recording.first + over)}
        >
          Step over
        </button>
      )}
      <input
        type="range"
        className="grow"
        aria-label="Place in the run"
        aria-valuetext={`Step ${placeOf(step)}`}
        max={last}
        value={index}
        onChange={({ target }) => goTo(recording.first + Number(target.value))}
      />
      <span className="muted step-count">{placeOf(step)}</span>
    </div>
  );
}

export default function Stepper() {
  const step = useRecording();
  const paste = useApp((state) => state.ran.text);
  const stacked = useStacked();
  const line = typeof step === "string" ? null : step.line;
  useEffect(() => {
    useApp.setState({ steppedLine: line });
    return () => useApp.setState({ steppedLine: null });
  }, [line]);

  // Stacked, the step that a link opens on is far down the page. An embed must not move its host.
  const box = useRef<HTMLDivElement>(null);
  const opensHere = useApp((state) => state.recorded?.session.moment !== undefined) && typeof step !== "string";
  useEffect(() => {
    if (opensHere && stacked && !EMBEDDED) box.current?.scrollIntoView();
  }, [opensHere, stacked]);

  if (typeof step === "string") return <p className="empty">{step}</p>;
  return (
    <div className="stepper" ref={box}>
      <Controls step={step} />
      <StepView step={step}>
        <div className="step-code">
          {line !== null && (
            <Code code={paste.split("\n")[line - 1]?.trim() ?? ""} firstLine={line} lineClass={() => "stepped-line"} />
          )}
        </div>
      </StepView>
      {/* Side by side, the Output pane shows it. */}
      {stacked && <OutputSoFar step={step} />}
    </div>
  );
}
