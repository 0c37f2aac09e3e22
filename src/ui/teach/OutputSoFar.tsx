import { useEffect, useMemo, useRef } from "react";
import { Output } from "../output/Output";
import { outputSoFar, type Stepping, useStep } from "./stepping";

export function OutputSoFar({ step }: { step: Stepping }) {
  const items = useMemo(() => outputSoFar(step), [step]);
  const shown = step.recording.steps[step.index]?.shown;
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    if (shown) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [shown]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
    <section className="padded output-so-far" aria-label="Output so far" ref={box} tabIndex={0}>
      <h3 className="caption">Output so far</h3>
      {items.length > 0 ? <Output items={items} /> : <pre className="muted">(nothing)</pre>}
    </section>
  );
}

/** For the Output pane, while Line by line is open beside it. */
export default function SteppedOutput() {
  const step = useStep();
  return step && <OutputSoFar step={step} />;
}
