import { useState } from "react";
import { DescribeInput } from "../explore/DescribeInput";
import { useApp } from "../store";
import { shownProgram } from "../store/shown";

function InputForm({ stdin }: { stdin: string }) {
  const pinned = useApp((state) => state.pins.stdin !== null);
  const pin = useApp((state) => state.pin);
  const [edit, setEdit] = useState<string | null>(null);
  const text = edit ?? stdin;
  function use(chosen: string | null) {
    setEdit(null);
    pin({ stdin: chosen });
  }
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        use(text === "" || text.endsWith("\n") ? text : `${text}\n`);
      }}
    >
      <label htmlFor="stdin" className="muted">
        Standard input: one line for each <code>input()</code>.{" "}
        {pinned ? "These are yours, and stay as they are." : stdin && "These answers are made up; type your own."}
      </label>
      <textarea
        id="stdin"
        className="field mono"
        rows={4}
        spellCheck={false}
        value={text}
        onChange={(event) => setEdit(event.target.value)}
      />
      <div className="row">
        <button type="submit" className="button small">
          Run with this input
        </button>
        {pinned && (
          <button type="button" className="link" onClick={() => use(null)}>
            Go back to made-up answers
          </button>
        )}
      </div>
    </form>
  );
}

export function InputTab() {
  const stdin = useApp((state) => state.alternative?.stdin ?? state.pins.stdin ?? state.result?.stdin ?? "");
  const argv = useApp((state) => shownProgram(state)?.argv);
  const ranText = useApp((state) => state.ranText);
  return (
    <div className="padded stack">
      <InputForm key={ranText} stdin={stdin} />
      {argv && argv.length > 0 && (
        <p className="muted">
          Arguments: <code>{argv.join(" ")}</code>
        </p>
      )}
      <DescribeInput />
    </div>
  );
}
