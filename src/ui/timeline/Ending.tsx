import { useState } from "react";
import type { Result } from "../../engine/result";
import { Prose } from "../parts/Prose";
import { VERDICTS } from "../result/verdicts";
import { useApp } from "../store";
import { unreachedLines } from "../store/shown";
import { select } from "../store/view";
import { errorLine, nameLines } from "../text";
import { ErrorDetails } from "./ErrorDetails";
import { Disclosure } from "./StepDetails";

function describeEnding({ verdict, run, limit, summary, reproduction }: Result): string {
  if (verdict === "runs" && reproduction) return "With the input that works, it ran to the end.";
  if (verdict === "limit" && limit?.line) return `Was stopped on line ${limit.line}.`;
  if (verdict !== "runs") return verdict === "not-python" ? "Nothing was run." : summary;
  const missed = run ? unreachedLines(run) : [];
  if (missed.length === 0) return "Ran to the end.";
  return `Ran to the end. ${nameLines(missed)} ${missed.length === 1 ? "was" : "were"} not reached.`;
}

/** The last card of the timeline. */
export function Ending({ result, current }: { result: Result; current: boolean }) {
  const paste = useApp((state) => state.ran.text);
  const [traceback, setTraceback] = useState(false);
  const { error, verdict, blame } = result;
  const failed = verdict === "runs" ? null : error;
  return (
    <div className={`card ending ${failed ? VERDICTS[verdict].tone : ""}`}>
      <div className="row">
        <button type="button" className="step-head" aria-current={current} onClick={() => select(null)}>
          <span className="step-title">
            {failed ? <span className="step-error">{errorLine(failed)}</span> : <Prose text={describeEnding(result)} />}
          </span>
          {failed?.span && <span className="step-meta">line {failed.span.line}</span>}
        </button>
      </div>
      {failed && <ErrorDetails error={failed} paste={paste} blame={blame} />}
      {failed?.traceback && (
        <div className="card-foot row">
          <Disclosure label="Traceback" open={traceback} onToggle={() => setTraceback(!traceback)} />
        </div>
      )}
      {failed && traceback && <pre className="disclosed">{failed.traceback}</pre>}
    </div>
  );
}
