import { type ReactNode, useMemo } from "react";
import { innermostFrame } from "../../engine/recording";
import { DrawingImage } from "../output/DrawingImage";
import { Prose } from "../parts/Prose";
import { Switch } from "../parts/Switch";
import { useStacked } from "../shell/media";
import { useApp } from "../store";
import { CallTree } from "./memory/CallTree";
import { changesAt } from "./memory/changes";
import { Diagram } from "./memory/Diagram";
import { headline, recap } from "./memory/narration";
import { goTo, isTurtles, type Stepping, useTape, type View } from "./stepping";
import "./memory/memory.css";

const number = (value: number) => value.toLocaleString("en");

/** "12 of 9,580", in the whole run. */
export function placeOf({ recording: { first, steps, total }, index }: Stepping): string {
  return `${number(first + index + 1)} of ${total === null ? `${number(first + steps.length)}+` : number(total)}`;
}

/** At either end of a recording that holds only a part of the run. */
function Cut({ step: { recording, index, isCut } }: { step: Stepping }) {
  const busy = useTape((tape) => tape.busy);
  const { first, steps, total } = recording;
  const button = (label: string, to: number) => (
    <button type="button" className="button small" aria-disabled={busy} onClick={() => goTo(to)}>
      {label}
    </button>
  );
  if (isCut && index === steps.length - 1) {
    const left = total === null ? "much longer" : `${number(total - first - steps.length)} more steps`;
    return (
      <div className="cut row">
        <p className="grow">{busy ? "Recording…" : `The recording stops here, but the run goes on for ${left}.`}</p>
        {button("Record on from here", first + steps.length)}
        {total !== null && button("Skip to the end", total - 1)}
      </div>
    );
  }
  if (first === 0 || index > 0) return null;
  return (
    <div className="cut row">
      <p className="grow">{busy ? "Recording…" : `This part of the recording starts at step ${number(first + 1)}.`}</p>
      {button("Earlier steps", first - 1)}
      {button("Back to the start", 0)}
    </div>
  );
}

/** One step in words and as a picture. `children` go between the two. */
export function StepView({ step, children }: { step: Stepping; children?: ReactNode }) {
  const { outcome, recording, index, line, lineOf } = step;
  const paste = useApp((state) => state.ran.text);
  const changes = useMemo(() => {
    const ran = lineOf(innermostFrame(recording, index - 1)?.line ?? 0);
    return changesAt(recording, index, paste.split("\n")[(ran ?? 0) - 1] ?? "");
  }, [recording, index, lineOf, paste]);
  const names = useApp((state) => state.result?.standIns);
  const supplied = useMemo(() => new Set(names?.map(({ name }) => name)), [names]);
  // Frames with no objects leave room for another picture beside them.
  const stacked = useStacked();
  const drawing = outcome.output.find(isTurtles);
  const others = { ...(drawing && { drawing: "Drawing" }), ...(recording.calls.length > 1 && { calls: "Calls" }) };
  const snug = !stacked && recording.objects.length === 0 && Object.keys(others).length > 0;
  const views = (snug ? others : { memory: "Memory", ...others }) as Record<View, string>;
  const offered = Object.keys(views) as View[];
  const view = useTape(
    (tape) => offered.find((one) => one === tape.view) ?? (drawing ? "drawing" : (offered[0] as View)),
  );
  const { event } = recording.steps[index] ?? {};
  const waiting = useApp((state) => event === "end" && !state.alternative && Boolean(state.result?.waiting));
  const failing = event === "raise" || event === "pass" || (event === "end" && outcome.end === "error" && !waiting);
  const words = waiting ? "It is waiting for your input" : headline(outcome, recording, index, line);
  const since = recap(recording, index, changes, lineOf);
  return (
    <div className="step-view">
      <div className="step-words">
        <div role="status">
          <p className={`step-headline ${failing ? "stderr" : ""}`} title={words.replaceAll("`", "")}>
            <Prose text={words} />
          </p>
          <p className="muted" title={since.replaceAll("`", "")}>
            <Prose text={since} />
          </p>
        </div>
        {offered.length > 1 && (
          <Switch label="Picture" options={views} value={view} onChange={(view) => useTape.setState({ view })} />
        )}
      </div>
      {children}
      <Cut step={step} />
      <div className="pictures">
        {(snug || view === "memory") && (
          <Diagram
            key={recording.first}
            recording={recording}
            index={index}
            changes={changes}
            lineOf={lineOf}
            supplied={supplied}
            snug={snug}
          />
        )}
        {view === "drawing" && drawing && (
          <div className="turtle">
            <DrawingImage drawing={drawing} upTo={recording.steps[index]?.strokes} />
          </div>
        )}
        {view === "calls" && <CallTree recording={recording} index={index} goTo={(at) => goTo(recording.first + at)} />}
      </div>
    </div>
  );
}
