// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position
import { useMemo, useState } from "react";
import type { Step, Trust } from "../../engine/result";
import { Icon } from "../parts/Icon";
import { Prose } from "../parts/Prose";
import { changesOf } from "./changes";
import { Patch } from "./Patch";

const TRUST: Record<Trust, string> = { real: "the real thing", guessed: "a guess", "stand-in": "a stand-in" };

export function Disclosure({ label, open, onToggle }: { label: string; open: boolean; onToggle(): void }) {
  return (
    <button type="button" className="quiet" aria-expanded={open} onClick={onToggle}>
      <Icon name={open ? "down" : "right"} />
      {label}
    </button>
  );
}

export function StepDetails({ step }: { step: Step }) {
  const { error, reason, dropped } = step;
  const changes = useMemo(() => changesOf(step), [step]);
  const [open, setOpen] = useState<"traceback" | "dropped" | null>(null);
  const toggle = (part: typeof open) => () => setOpen(open === part ? null : part);
  return (
    <>
      <p className="step-reason">
        <Prose text={[...new Set([error?.explanation, reason])].filter(Boolean).join(" ")} />
      </p>
      <Patch changes={changes} />
      <div className="card-foot row">
        {error?.traceback && (
          <Disclosure label="Traceback" open={open === "traceback"} onToggle={toggle("traceback")} />
        )}
        {dropped.length > 0 && (
          <Disclosure
            label={`${dropped.length} other ${dropped.length === 1 ? "patch" : "patches"} tried`}
            open={open === "dropped"}
            onToggle={toggle("dropped")}
          />
        )}
        <span className="muted push">
          {step.stage !== "intake" && TRUST[step.trust]}
          {step.ms > 0 && `${step.stage === "intake" ? "" : " · "}${Math.ceil(step.ms)} ms`}
        </span>
      </div>
      {open === "traceback" && <pre className="disclosed">{error?.traceback}</pre>}
      {open === "dropped" && (
        <ul className="disclosed">
          {dropped.map(({ rule, title, why }, index) => (
            <li key={index}>
              <Prose text={title} /> <span className="muted">({rule})</span>
              <p className="muted">
                <Prose text={why} />
              </p>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
