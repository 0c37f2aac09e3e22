// biome-ignore-all lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do

import { useCallback } from "react";
import { Code } from "../../parts/Code";
import { useApp } from "../../store";
import { OutputSoFar } from "../OutputSoFar";
import { placeOf, StepView } from "../StepView";
import { goTo, isTurtles, type Stepping, useRecording } from "../stepping";
import { Deck } from "./Deck";

function Lines({ step }: { step: Stepping }) {
  const paste = useApp((state) => state.ran.text);
  const { recording, index, line, outcome } = step;
  const goToIndex = useCallback((at: number) => goTo(recording.first + at), [recording]);
  return (
    <Deck
      className="lines"
      position={index}
      last={recording.steps.length - 1}
      goTo={goToIndex}
      autoplayMs={1500}
      place={placeOf(step)}
    >
      <div className="code-and-output">
        <section aria-label="The snippet" tabIndex={0}>
          <Code
            code={paste}
            follow={line ?? undefined}
            lineClass={(at) => (at === line ? "stepped-line" : undefined)}
          />
        </section>
        {!outcome.output.every(isTurtles) && <OutputSoFar step={step} />}
      </div>
      <StepView step={step} />
    </Deck>
  );
}

export default function LinesDeck() {
  const step = useRecording();
  return typeof step === "string" ? <p className="empty">{step}</p> : <Lines step={step} />;
}
