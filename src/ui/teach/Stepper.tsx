// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position
import { useEffect, useMemo, useState } from "react";
import type { Outcome } from "../../engine/runner";
import type { MappedProgram } from "../../program/program";
import { LongText } from "../output/Output";
import { Code } from "../parts/Code";
import { Icon } from "../parts/Icon";
import { ValueTable } from "../parts/ValueTable";
import { getService } from "../service";
import { useApp } from "../store";
import { shownProgram } from "../store/shown";
import { errorLine, messageOf } from "../text";
import { momentsOf } from "./trace";

const MOST_FRAMES = 12;

function describeEnd({ end, failure }: Outcome): string {
  if (end === "limit") return "The run hit a limit.";
  return end === "error" && failure ? `It ended with ${errorLine(failure)}` : "The run has ended.";
}

function Moments({ program, outcome }: { program: MappedProgram; outcome: Outcome }) {
  const moments = useMemo(() => momentsOf(program, outcome), [program, outcome]);
  const paste = useApp((state) => state.ran.text);
  const [index, setIndex] = useState(0);
  const { line = null, stack = [], printed = 0 } = moments[index] ?? {};
  useEffect(() => {
    useApp.setState({ steppedLine: line });
    return () => useApp.setState({ steppedLine: null });
  }, [line]);

  const last = moments.length - 1;
  const move = (by: number) => setIndex(Math.max(0, Math.min(last, index + by)));
  return (
    <div className="padded stack stepper">
      <div className="row">
        <button type="button" className="button small" aria-disabled={index === 0} onClick={() => move(-1)}>
          <Icon name="left" /> Back
        </button>
        <button type="button" className="button small" aria-disabled={index === last} onClick={() => move(1)}>
          Forward <Icon name="right" />
        </button>
        <input
          type="range"
          className="grow"
          aria-label="Place in the run"
          max={last}
          value={index}
          onChange={({ target }) => setIndex(Number(target.value))}
        />
        <span className="muted">
          {index + 1} of {moments.length}
        </span>
      </div>
      <div className="card">
        <p className="card-head" role="status">
          {line === null ? describeEnd(outcome) : `About to run line ${line}`}
        </p>
        {line !== null && (
          <Code code={paste.split("\n")[line - 1] ?? ""} firstLine={line} lineClass={() => "stepped-line"} />
        )}
      </div>
      <section className="card padded output" aria-label="Output so far">
        <h3 className="caption">Output so far</h3>
        <pre>
          {printed > 0 ? (
            <LongText text={outcome.stdout.slice(0, printed)} />
          ) : (
            <span className="muted">(nothing)</span>
          )}
        </pre>
      </section>
      <ol className="stack" aria-label="Call stack">
        {stack.slice(0, MOST_FRAMES).map((frame, depth) => (
          <li key={depth} className="card padded">
            <h3 className="caption">
              {frame.function === "<module>" ? "Top level" : `In ${frame.function}()`}
              {frame.line !== null && `, line ${frame.line}`}
            </h3>
            {frame.variables.length > 0 ? (
              <ValueTable variables={frame.variables} />
            ) : (
              <p className="muted">No variables yet.</p>
            )}
          </li>
        ))}
        {stack.length > MOST_FRAMES && <li className="muted">and {stack.length - MOST_FRAMES} more calls</li>}
      </ol>
    </div>
  );
}

export default function Stepper() {
  const shown = useApp((state) => (state.phase === "running" ? null : shownProgram(state)));
  const [traced, setTraced] = useState<{ of: MappedProgram; outcome?: Outcome; problem?: string } | null>(null);
  useEffect(() => {
    if (!shown?.program) return;
    const tracing = new AbortController();
    const { program, files, stdin, argv } = shown;
    const job = {
      program,
      files,
      stdin,
      argv,
      timeLimitMs: useApp.getState().ran.timeLimitMs,
      trace: true,
      display: true,
    };
    getService()
      .then((service) => service.run(job, { signal: tracing.signal }))
      .then(
        (outcome) => tracing.signal.aborted || setTraced({ of: shown, outcome }),
        (error) => tracing.signal.aborted || setTraced({ of: shown, problem: messageOf(error) }),
      );
    return () => tracing.abort();
  }, [shown]);

  if (!shown?.program)
    return <p className="empty">Once the snippet has run, step through it here, forwards and backwards.</p>;
  if (traced?.of !== shown) return <p className="empty">Recording the run…</p>;
  return traced.outcome ? (
    <Moments program={shown} outcome={traced.outcome} />
  ) : (
    <p className="empty">{traced.problem}</p>
  );
}
