// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position

import { type KeyboardEvent, memo, useEffect, useRef } from "react";
import type { Step } from "../../engine/result";
import { Prose } from "../parts/Prose";
import { Badge } from "../result/Badge";
import { lookOf } from "../result/verdicts";
import { EMBEDDED, useStacked } from "../shell/media";
import { reveal } from "../shell/reveal";
import { type AppState, useApp } from "../store";
import { openDialog, select } from "../store/view";
import { WELCOME } from "../teach/welcome";
import { Ending } from "./Ending";
import { StepDetails } from "./StepDetails";
import { StepLabel } from "./StepLabel";

const MOVES: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

function onKeyDown(event: KeyboardEvent): void {
  const by = MOVES[event.key];
  if (by === undefined || event.altKey || !(event.target as Element).matches(".step-head")) return;
  event.preventDefault();
  const from = [...event.currentTarget.querySelectorAll(".step-head")].indexOf(event.target as Element);
  const { steps } = useApp.getState();
  const next = Math.max(0, from + by);
  select(next < steps.length ? next : null);
}

/** The first visit shows what a patch looks like, while the editor and the output stay on the final run. */
function exampleStep({ ran, selected, steps }: AppState): number {
  return ran.text === WELCOME && selected === null ? steps.findIndex(({ trust }) => trust === "guessed") : -1;
}

const StepRow = memo(
  ({ step, index, open, unfolded }: { step: Step; index: number; open: boolean; unfolded: boolean }) => {
    const line = step.error?.span?.line;
    return (
      <li className={open ? "step open" : "step"}>
        <span className="step-number">{index + 1}</span>
        <div className="card">
          <button
            type="button"
            className="step-head"
            aria-expanded={open || unfolded}
            aria-current={open}
            onClick={() => select(open ? null : index)}
          >
            <span className="step-title">
              <StepLabel step={step} />{" "}
              <span className="step-what">
                <Prose text={step.title} />
              </span>
              {step.byAssistant && <span className="chip">by the assistant</span>}
            </span>
            <span className="step-meta">{line ? `line ${line} · ${step.rule}` : step.rule}</span>
          </button>
          {(open || unfolded) && <StepDetails step={step} />}
        </div>
      </li>
    );
  },
);

export function Timeline() {
  const steps = useApp((state) => state.steps);
  const selected = useApp((state) => state.selected);
  const running = useApp((state) => state.phase === "running");
  const result = useApp((state) => (state.phase === "running" ? null : state.result));
  const example = useApp(exampleStep);
  const stacked = useStacked();
  const list = useRef<HTMLOListElement>(null);

  useEffect(() => {
    const row = list.current?.children[selected ?? steps.length];
    const focused = document.activeElement?.matches(".step-head");
    if (focused) row?.querySelector("button")?.focus({ preventScroll: true });
    // Stacked, the whole page would scroll away from the editor, so it follows only the keyboard.
    if (focused) row?.scrollIntoView({ block: "nearest" });
    else if (!stacked && example < 0) reveal(row);
  }, [selected, steps, stacked, example]);

  // Stacked, the step that a link opens on is far down the page. An embed must not move its host.
  const opened = useApp((state) => state.recorded?.session);
  useEffect(() => {
    if (stacked && !EMBEDDED) list.current?.children[opened?.selected ?? -1]?.scrollIntoView({ block: "center" });
  }, [opened, stacked]);

  if (steps.length === 0 && !result) {
    return (
      <p className="empty">
        Each error, and what was supplied to get past it, appears here.{" "}
        {!running && (
          <button type="button" className="link" onClick={() => openDialog("gallery")}>
            Try an example
          </button>
        )}
      </p>
    );
  }
  return (
    <ol className="timeline" aria-label="Steps" ref={list} onKeyDown={onKeyDown}>
      {steps.map((step, index) => (
        <StepRow key={index} step={step} index={index} open={index === selected} unfolded={index === example} />
      ))}
      {result && (
        <li className="step">
          <Badge look={lookOf(result)} />
          <Ending result={result} current={selected === null} />
        </li>
      )}
    </ol>
  );
}
