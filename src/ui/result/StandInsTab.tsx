// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position

import type { StandInReport } from "../../engine/result";
import { Code } from "../parts/Code";
import { useApp } from "../store";
import { pin, typePins } from "../store/document";
import { run } from "../store/run";
import { type Pin, usePinned, valuesWith } from "../values/pinned";

const SOURCES: Record<StandInReport["source"], string> = {
  deduced: "deduced from its uses",
  predicted: "predicted by the type model",
  post: "read from the post",
  pinned: "pinned by you",
  "stand-in": "a stand-in with only what is used",
};

const MOST_USES = 6;
const MOST_ROWS = 8;

function PinForm({ name, types }: { name: string; types: string[] }) {
  const pinned = usePinned(name);
  const code = pinned && "code" in pinned ? pinned.code : "";
  const choose = (chosen: Pin | null) => pin(valuesWith(name, chosen));
  const type = (code: string) => typePins(`value ${name}`, valuesWith(name, code.trim() ? { code } : null));
  return (
    <form
      className="card-foot row"
      onSubmit={(event) => {
        event.preventDefault();
        void run();
      }}
    >
      <select
        className="field"
        aria-label={`Type of ${name}`}
        value={pinned && "type" in pinned ? pinned.type : ""}
        onChange={({ target }) => choose(target.value ? { type: target.value } : null)}
      >
        <option value="">Pick a type…</option>
        {types.map((type) => (
          <option key={type}>{type}</option>
        ))}
      </select>
      <textarea
        rows={Math.min(code.split("\n").length, MOST_ROWS)}
        wrap="off"
        className="field mono grow"
        aria-label={`Your own value for ${name}`}
        placeholder="or a value in Python, or paste a table"
        spellCheck={false}
        autoCapitalize="off"
        value={code}
        onChange={({ target }) => type(target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.ctrlKey || event.metaKey) return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
      <button type="submit" className="button small" disabled={!code.trim()}>
        Pin
      </button>
      {pinned && (
        <button type="button" className="link" onClick={() => choose(null)}>
          Unpin
        </button>
      )}
    </form>
  );
}

function StandIn({ standIn, types }: { standIn: StandInReport; types: string[] }) {
  const { name, type, code, source, predictions, uses } = standIn;
  return (
    <section className="card stand-in" aria-label={name}>
      <div className="card-head">
        <code className="supplied-name">{name}</code>
        {type && <span className="chip">{type}</span>}
        <span className={`push ${source === "pinned" ? "accent" : "muted"}`}>{SOURCES[source]}</span>
      </div>
      <Code code={code} />
      <dl className="facts">
        {uses.length > 0 && <dt>Used as</dt>}
        {uses.length > 0 && (
          <dd>
            {uses.slice(0, MOST_USES).map(({ span, text }, index) => (
              <span key={index}>
                <code>{text}</code> <span className="muted">line {span.line}</span>
              </span>
            ))}
            {uses.length > MOST_USES && <span className="muted">and {uses.length - MOST_USES} more</span>}
          </dd>
        )}
        {predictions.length > 0 && <dt>Model</dt>}
        {predictions.length > 0 && (
          <dd>
            {predictions.map((prediction) => (
              <span key={prediction.type}>
                <code>{prediction.type}</code> <span className="muted">{Math.round(prediction.confidence * 100)}%</span>
              </span>
            ))}
          </dd>
        )}
      </dl>
      <PinForm name={name} types={types} />
    </section>
  );
}

export function StandInsTab() {
  const result = useApp((state) => state.result);
  const recorded = useApp((state) => state.recorded !== null && !state.recorded.ours);
  if (recorded)
    return <p className="empty">A record does not list its stand-ins. Run the snippet to see and change them.</p>;
  if (!result?.standIns.length) {
    return (
      <p className="empty">No stand-ins. When the snippet uses a name that it never defines, its value appears here.</p>
    );
  }
  return (
    <div className="padded stack">
      {result.standIns.map((standIn) => (
        <StandIn key={standIn.name} standIn={standIn} types={result.pinTypes} />
      ))}
    </div>
  );
}
