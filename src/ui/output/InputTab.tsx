import { DescribeInput } from "../explore/DescribeInput";
import { type AppState, useApp } from "../store";
import { pin, typePins } from "../store/document";
import { run } from "../store/run";
import { shownProgram } from "../store/shown";

function InputForm({ stdin }: { stdin: string }) {
  const strict = useApp((state) => state.doc.strict);
  const pinned = useApp((state) => state.doc.pins.stdin !== null);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (pinned) void run();
        else pin({ stdin });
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
        value={stdin}
        onChange={(event) => typePins("input", { stdin: event.target.value })}
      />
      <div className="row">
        <button type="submit" className="button small">
          Run with this input
        </button>
        {pinned && (
          <button type="button" className="link" onClick={() => pin({ stdin: null })}>
            {strict ? "Clear the answers" : "Go back to made-up answers"}
          </button>
        )}
      </div>
    </form>
  );
}

/** A scenario's input is shown until the user types over it. */
function shownInput({ alternative, doc, ran, result }: AppState): string {
  const typed = doc.pins.stdin !== ran.pins.stdin;
  return (typed ? null : alternative?.stdin) ?? doc.pins.stdin ?? result?.stdin ?? "";
}

export function InputTab() {
  const stdin = useApp(shownInput);
  const argv = useApp((state) => shownProgram(state)?.argv);
  return (
    <div className="padded stack">
      <InputForm stdin={stdin} />
      {argv && argv.length > 0 && (
        <p className="muted">
          Arguments: <code>{argv.join(" ")}</code>
        </p>
      )}
      <DescribeInput />
    </div>
  );
}
