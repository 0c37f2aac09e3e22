// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position
import { checksum } from "../../session/bytes";
import { Icon } from "../parts/Icon";
import { Prose } from "../parts/Prose";
import { EMBEDDED } from "../shell/media";
import { useApp } from "../store";
import { openDialog } from "../store/view";
import "./exercise.css";

/** The teacher's note and the state of each test, above the timeline. */
export function ExerciseCard() {
  const exercise = useApp((state) => state.doc.exercise);
  const checks = useApp((state) => state.checks);
  if (!exercise) return null;
  const { note, tests, output, input } = exercise;
  return (
    <section className="card exercise" aria-label="Exercise">
      <div className="card-head">
        <h3>Exercise</h3>
        <span className="chip" title="This mark changes with the tests and the expected output.">
          {checksum(JSON.stringify([tests, output, input])).slice(0, 6)}
        </span>
        {!EMBEDDED && (
          <button type="button" className="button small push" onClick={() => openDialog("share")}>
            Hand in
          </button>
        )}
      </div>
      {note.trim() && (
        <p className="exercise-note">
          <Prose text={note.trim()} />
        </p>
      )}
      {Boolean(checks?.length) && (
        <ul aria-label="Tests">
          {checks?.map(({ label, problem }, index) => (
            <li key={index} className={problem === null ? "good" : "bad"}>
              <span role="img" aria-label={problem === null ? "passes" : "fails"}>
                <Icon name={problem === null ? "check" : "cross"} />
              </span>
              <code>{label}</code>
              {problem !== null && (
                <p className="muted">
                  <Prose text={problem} />
                </p>
              )}
            </li>
          ))}
        </ul>
      )}
      {output.trim() && (
        <details className="card-foot">
          <summary>See the expected output</summary>
          {input && <p className="muted">With the input: {input.trimEnd().split("\n").join(", ")}</p>}
          <pre>{output}</pre>
        </details>
      )}
    </section>
  );
}
