// biome-ignore-all lint/a11y/noNoninteractiveTabindex: both halves scroll, which the keyboard must be able to do

import { useCallback, useMemo, useState } from "react";
import { useShallow } from "zustand/react/shallow";
import type { Result, Step } from "../../../engine/result";
import { Output } from "../../output/Output";
import { Code } from "../../parts/Code";
import { Prose } from "../../parts/Prose";
import { FAILING_RUN } from "../../reproduce/reproduction";
import { Badge } from "../../result/Badge";
import { headlineOf } from "../../result/headline";
import { VERDICTS } from "../../result/verdicts";
import { type Alternative, useApp } from "../../store";
import { errorLine } from "../../text";
import { changesOf } from "../../timeline/changes";
import { ErrorDetails } from "../../timeline/ErrorDetails";
import { Patch } from "../../timeline/Patch";
import { StepLabel } from "../../timeline/StepLabel";
import { Deck } from "./Deck";

function StepSlide({ step, revealed }: { step: Step; revealed: boolean }) {
  const changes = useMemo(() => changesOf(step), [step]);
  const { error } = step;
  return (
    <>
      <p>{error ? <span className="step-error">{errorLine(error)}</span> : <StepLabel step={step} />}</p>
      {revealed ? (
        <>
          <h3>
            <Prose text={step.title} />
          </h3>
          <p>
            <Prose text={step.reason} />
          </p>
          <div className="card">
            <Patch changes={changes} plain />
          </div>
        </>
      ) : (
        <h3>What would you do about it?</h3>
      )}
    </>
  );
}

/** What the class must know to work out the ending. */
function Given({ shown: { program, lineMap, stdin } }: { shown: Result | Alternative }) {
  const supplied = program.split("\n").filter((text, index) => lineMap[index] === null && text.trim());
  return [
    ["Supplied", supplied.join("\n")],
    ["Input", stdin],
  ].map(
    ([label, text]) =>
      text && (
        <div key={label} className="card padded">
          <h4 className="caption">{label}</h4>
          <pre>{text}</pre>
        </div>
      ),
  );
}

function EndQuestion({ shown }: { shown: Result | Alternative }) {
  return (
    <>
      {shown.error && <p className="step-error">{errorLine(shown.error)}</p>}
      <h3>{shown.error ? "What is wrong?" : "What will it print?"}</h3>
      <Given shown={shown} />
    </>
  );
}

function EndSlide({ shown, isScenario }: { shown: Result | Alternative; isScenario: boolean }) {
  const { error, run } = shown;
  const headline = useApp(useShallow(headlineOf));
  const ending = error ? { ...VERDICTS.bug, title: "It fails" } : VERDICTS.runs;
  const look = isScenario ? ending : headline;
  return (
    <>
      <h3 className="row">
        <Badge look={look} /> {look.title}
      </h3>
      {!isScenario && (
        <p>
          <Prose text={headline.sentence} />
        </p>
      )}
      {error && <p className="step-error">{errorLine(error)}</p>}
      {error && <ErrorDetails error={error} blame={"blame" in shown ? shown.blame : null} />}
      {run && run.output.length > 0 && (
        <div className="card padded">
          <Output items={run.output} />
        </div>
      )}
      {isScenario && <Given shown={shown} />}
    </>
  );
}

/** A scenario has no steps of its own, so it opens on its ending. */
function firstPlace(): number {
  const { selected, alternative, steps } = useApp.getState();
  return 2 * (selected ?? (alternative ? steps.length : 0));
}

export function TimelineDeck({ guessing }: { guessing: boolean }) {
  const { steps, result, alternative, ran } = useApp();
  const shown = alternative ?? result;
  // The run that reproduces a post's error is what the headline speaks of, and no scenario.
  const scenario = alternative?.label === FAILING_RUN ? null : alternative;
  // Each step, and the ending, has two places: an even one with a question, and an odd one with the answer.
  const [place, setPlace] = useState(firstPlace);
  const stops = useMemo(() => {
    const asks = [...steps.map(({ error }) => error), shown?.error ?? shown?.run?.output.length];
    return asks.flatMap((question, index) => (guessing && question ? [2 * index, 2 * index + 1] : [2 * index + 1]));
  }, [steps, shown, guessing]);
  const goTo = useCallback((position: number) => setPlace(stops[position] ?? 0), [stops]);
  const last = stops.length - 1;
  const found = stops.findIndex((stop) => stop >= place);
  const position = found < 0 ? last : found;
  const stop = stops[position] ?? 0;
  const [step, revealed] = [steps[stop >> 1], stop % 2 === 1];
  const span = (step ?? shown)?.error?.span;
  return (
    <Deck
      position={position}
      last={last}
      goTo={goTo}
      autoplayMs={4000}
      place={step ? `Step ${(stop >> 1) + 1} of ${steps.length}` : "The end"}
    >
      <section aria-label="The snippet" tabIndex={0}>
        <Code code={ran.text} failing={span} follow={span?.line} />
      </section>
      <section className="slide" aria-label="This step" aria-live="polite" tabIndex={0}>
        {step && <StepSlide step={step} revealed={revealed} />}
        {!step && scenario && (
          <p className="accent">
            <Prose text={`Scenario: ${scenario.label}`} />
          </p>
        )}
        {!step && shown && !revealed && <EndQuestion shown={shown} />}
        {!step && shown && revealed && <EndSlide shown={shown} isScenario={scenario !== null} />}
      </section>
    </Deck>
  );
}
