import { lazy, Suspense, useEffect, useMemo, useState } from "react";
import type { Alternative } from "../../engine/result";
import { LongText } from "../output/Output";
import { VERDICTS } from "../result/verdicts";
import { useApp } from "../store";
import { pin } from "../store/document";
import "./answers.css";

const Timings = lazy(() => import("./Timings"));

function agreement(answer: Alternative, all: Alternative[]): string | null {
  const others = all.filter((other) => other !== answer && other.agreesWith !== null);
  if (answer.agreesWith === null || others.length === 0) return null;
  const same = others.filter(({ agreesWith }) => agreesWith === answer.agreesWith);
  if (same.length === 0)
    return others.length === 1 ? `Differs from ${others[0]?.label}` : "Differs from all the others";
  if (same.length === others.length && same.length > 1) return "Same result as all the others";
  return `Same result as ${same.map(({ label }) => label).join(", ")}`;
}

function AnswerCard({ answer, all, isShown }: { answer: Alternative; all: Alternative[]; isShown: boolean }) {
  const { label, part, verdict, shown, error, isExpected, isMadeUp } = answer;
  const compared = agreement(answer, all);
  return (
    <section className="card answer" aria-label={label} aria-current={isShown || undefined}>
      <div className="card-head">
        <h3>{label}</h3>
        {isShown ? (
          <span className="push accent">shown</span>
        ) : (
          <button type="button" className="link push" aria-label={`Show ${label}`} onClick={() => pin({ part })}>
            Show
          </button>
        )}
      </div>
      <div className="answer-result">
        {shown && (
          <pre>
            <LongText text={shown} />
          </pre>
        )}
        {verdict !== "runs" && <pre className="stderr">{error ?? VERDICTS[verdict].title}</pre>}
        {verdict === "runs" && !shown && <p className="muted">It runs, and shows nothing.</p>}
      </div>
      <ul className="answer-facts">
        {isExpected !== null && (
          <li className={isExpected ? "is-good" : "is-bad"}>
            {isExpected ? "Gives" : "Does not give"} the expected output
          </li>
        )}
        {compared && <li>{compared}</li>}
        {isMadeUp && <li className="is-doubtful">Ran on made-up values</li>}
      </ul>
    </section>
  );
}

/** A thread opens on its answers, unless the user is looking at something else already. */
export function useOpenOnAnswers(): void {
  const thread = useApp(({ result, ran }) =>
    result?.part !== undefined && (result.alternatives?.length ?? 0) > 1 ? ran.id : null,
  );
  useEffect(() => {
    const { resultTab, selected, doc } = useApp.getState();
    if (thread && resultTab === "timeline" && selected === null && doc.pins.part === undefined)
      useApp.setState({ resultTab: "answers" });
  }, [thread]);
}

export function AnswersTab() {
  const answers = useApp((state) => state.result?.alternatives);
  const part = useApp((state) => state.result?.part);
  const isChosen = useApp((state) => state.doc.pins.part !== undefined);
  const [timedFor, setTimedFor] = useState<Alternative[]>();
  const timeable = useMemo(
    () => answers?.filter(({ verdict, startsAt }) => verdict === "runs" && startsAt > 0) ?? [],
    [answers],
  );
  if (!answers) return null;
  return (
    <div className="padded stack">
      <div className="answers">
        {answers.map((answer) => (
          <AnswerCard key={answer.part} answer={answer} all={answers} isShown={answer.part === part} />
        ))}
      </div>
      <div className="row">
        {timeable.length > 0 && timedFor !== answers && (
          <button type="button" className="button small" onClick={() => setTimedFor(answers)}>
            Time {timeable.length > 1 ? "them" : "it"} on growing data
          </button>
        )}
        {part !== undefined && part > 0 && (
          <button type="button" className="link" onClick={() => pin({ part: 0 })}>
            Run the question's own code
          </button>
        )}
        {isChosen && part === 0 && <span className="accent">The question's own code is shown.</span>}
      </div>
      {timedFor === answers && (
        <Suspense>
          <Timings answers={timeable} />
        </Suspense>
      )}
    </div>
  );
}
