import { useState } from "react";
import { type Exercise, NO_EXERCISE, optionsOf } from "../../session/document";
import { Modal } from "../parts/Modal";
import { useApp } from "../store";
import { change, typeInto } from "../store/document";
import { run } from "../store/run";
import { isStale } from "../store/shown";
import { openDialog } from "../store/view";

function edit(parts: Partial<Exercise>): void {
  const { exercise = NO_EXERCISE } = useApp.getState().doc;
  typeInto("exercise", { exercise: { ...exercise, ...parts }, strict: true });
}

function close(next: "share" | null): void {
  if (isStale(useApp.getState())) void run();
  openDialog(next);
}

function remove(): void {
  void change({ exercise: undefined }, "The exercise was removed.");
  openDialog(null);
}

interface FieldProps {
  label: string;
  placeholder: string;
  value: string;
  code?: boolean;
  onChange(value: string): void;
}

function Field({ label, placeholder, value, code, onChange }: FieldProps) {
  return (
    <label className="exercise-field">
      {label}
      <textarea
        className={code ? "field mono" : "field"}
        rows={3}
        spellCheck={!code}
        placeholder={placeholder}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

export default function SetExercise() {
  const exercise = useApp((state) => state.doc.exercise);
  const [{ doc, result }] = useState(useApp.getState);
  const { note, tests, output, input } = exercise ?? NO_EXERCISE;
  const printed = result?.verdict === "runs" ? result.run?.stdout : undefined;
  return (
    <Modal title="Set an exercise" onClose={() => close(null)}>
      <p className="muted">
        Students start from the code that is in the editor when you share it, so take your solution out first. Nothing
        is supplied or repaired for them.
      </p>
      <Field
        label="Note"
        placeholder="Write `double`, which doubles a number."
        value={note}
        onChange={(note) => edit({ note })}
      />
      <Field
        label="Tests"
        code
        placeholder={"assert double(2) == 4\nassert double(0) == 0"}
        value={tests}
        onChange={(tests) => edit({ tests })}
      />
      <Field
        label="Expected output"
        code
        placeholder="Instead of tests, or as well"
        value={output}
        onChange={(output) => edit({ output, input: input || (optionsOf(doc).pins?.stdin ?? "") })}
      />
      <div className="row">
        {printed && (
          <button type="button" className="link" onClick={() => edit({ output: printed, input: result?.stdin })}>
            Expect the output of the last run
          </button>
        )}
        {exercise && (
          <button type="button" className="quiet" onClick={remove}>
            Remove the exercise
          </button>
        )}
        <button type="button" className="button push" onClick={() => close(null)}>
          Try it
        </button>
        <button type="button" className="button primary" disabled={!exercise} onClick={() => close("share")}>
          Share it
        </button>
      </div>
    </Modal>
  );
}
