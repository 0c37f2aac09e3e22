// biome-ignore-all lint/a11y/noNoninteractiveTabindex: both halves scroll, which the keyboard must be able to do

import { useCallback, useEffect, useMemo, useState } from "react";
import type { Result, Step } from "../../engine/result";
import { Output } from "../output/Output";
import { Code } from "../parts/Code";
import { Icon } from "../parts/Icon";
import { Modal } from "../parts/Modal";
import { Prose } from "../parts/Prose";
import { Badge } from "../result/Badge";
import { lookOf } from "../result/verdicts";
import { useApp } from "../store";
import { errorLine } from "../text";
import { useAutoplay } from "../timeline/autoplay";
import { changesOf } from "../timeline/changes";
import { ErrorDetails } from "../timeline/ErrorDetails";
import { Patch } from "../timeline/Patch";
import { StepLabel } from "../timeline/StepLabel";

/** Clickers send Page Up and Page Down. */
const MOVES: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  " ": 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Home: -Infinity,
  End: Infinity,
};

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

function EndSlide({ result }: { result: Result }) {
  const look = lookOf(result);
  return (
    <>
      <h3 className="row">
        <Badge look={look} /> {look.title}
      </h3>
      <p>
        <Prose text={result.summary} />
      </p>
      {result.error && <ErrorDetails error={result.error} blame={result.blame} />}
      {result.run && result.run.output.length > 0 && (
        <div className="card padded">
          <Output items={result.run.output} />
        </div>
      )}
    </>
  );
}

export default function Present() {
  const { steps, result, ran } = useApp();
  const [guessing, setGuessing] = useState(false);
  // Each step has two places: an even one with only its error, and an odd one with its patch too.
  const [place, setPlace] = useState(() => 2 * (useApp.getState().selected ?? 0));
  const stops = useMemo(
    () => [
      ...steps.flatMap((step, index) => (guessing && step.error ? [2 * index, 2 * index + 1] : [2 * index + 1])),
      2 * steps.length,
    ],
    [steps, guessing],
  );
  const last = stops.length - 1;
  const found = stops.findIndex((stop) => stop >= place);
  const position = found < 0 ? last : found;
  const stop = stops[position] ?? 0;
  const step = steps[stop >> 1];

  const move = useCallback(
    (by: number) => setPlace(stops[Math.max(0, Math.min(last, position + by))] ?? 0),
    [stops, last, position],
  );
  const advance = useCallback(() => move(1), [move]);
  const [playing, setPlaying] = useAutoplay(position, last, advance, 4000);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const by = MOVES[event.key];
      const pressesControl = event.key === " " && (event.target as Element).matches("button, input");
      if (by === undefined || pressesControl || event.altKey) return;
      event.preventDefault();
      move(by);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [move]);

  const tools = (
    <>
      <label className="row">
        <input type="checkbox" checked={guessing} onChange={({ target }) => setGuessing(target.checked)} />
        Error first, so the class can guess
      </label>
      <button
        type="button"
        className="button"
        onClick={() => {
          if (position === last) setPlace(0);
          setPlaying(!playing);
        }}
      >
        {playing ? "Pause" : "Autoplay"}
      </button>
      <button
        type="button"
        className="icon-button"
        aria-label="Back"
        aria-disabled={position === 0}
        onClick={() => move(-1)}
      >
        <Icon name="left" />
      </button>
      <span className="present-place">{step ? `Step ${(stop >> 1) + 1} of ${steps.length}` : "The end"}</span>
      <button
        type="button"
        className="icon-button"
        aria-label="Forward"
        aria-disabled={position === last}
        onClick={advance}
      >
        <Icon name="right" />
      </button>
    </>
  );
  const span = (step ?? result)?.error?.span;
  return (
    <Modal title="Present" size="full" tools={tools}>
      <div className="present">
        <section aria-label="The snippet" tabIndex={0}>
          <Code code={ran.text} failing={span} follow={span?.line} />
        </section>
        <section className="slide" aria-label="This step" aria-live="polite" tabIndex={0}>
          {step ? <StepSlide step={step} revealed={stop % 2 === 1} /> : result && <EndSlide result={result} />}
        </section>
      </div>
    </Modal>
  );
}
