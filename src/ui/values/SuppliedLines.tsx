import { useState } from "react";
import type { StandInReport } from "../../engine/result";
import { useApp } from "../store";
import { pin } from "../store/document";
import { usePinned, valuesWith } from "./pinned";
import "./values.css";

const MOST_VALUES = 12;
const MOST_FILES = 3;
const FILE_LINES = 4;

function SuppliedLine({ name, code, source }: StandInReport) {
  const pinned = usePinned(name);
  const [typed, setTyped] = useState<string | null>(null);
  // A function or class is a statement, which a pin cannot hold.
  const isDefinition = ["def ", "async def ", "class "].some((start) => code.startsWith(start));
  const shown = pinned && "code" in pinned ? pinned.code : isDefinition ? "" : code;
  const text = typed ?? shown;
  function commit(): void {
    setTyped(null);
    if (text.trim() !== shown.trim()) pin(valuesWith(name, text.trim() ? { code: text } : null));
  }
  return (
    <div className="supplied-line">
      <label className={pinned ? "accent" : undefined}>
        <span>{name} = </span>
        <textarea
          aria-label={`Supplied value of ${name}`}
          value={text}
          data-unentered={typed !== null}
          rows={text.split("\n").length}
          wrap="off"
          placeholder={isDefinition ? "a stand-in that does no work" : "leave empty for a value of ours"}
          spellCheck={false}
          autoCapitalize="off"
          onChange={({ target }) => setTyped(target.value)}
          onBlur={commit}
          onKeyDown={(event) => {
            if (event.key === "Escape") setTyped(null);
            if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            commit();
          }}
        />
      </label>
      {pinned && (
        <button type="button" className="link" aria-label={`Reset ${name}`} onClick={() => pin(valuesWith(name, null))}>
          Reset
        </button>
      )}
      {!pinned && source === "stand-in" && !isDefinition && <span className="muted">stand-in</span>}
    </div>
  );
}

function FileLines({ path, text }: { path: string; text: string }) {
  const lines = text.trimEnd().split("\n", FILE_LINES + 1);
  const shown = [...lines.slice(0, FILE_LINES), ...(lines.length > FILE_LINES ? ["…"] : [])];
  return (
    <button
      type="button"
      className="supplied-file"
      title="Open in Files"
      onClick={() => useApp.setState({ resultTab: "files" })}
    >
      {[`${path}:`, ...shown.map((line) => `  ${line.slice(0, 200)}`)].map((line) => `# ${line}`).join("\n")}
    </button>
  );
}

/** What goes into the snippet, as quiet lines above it. Editing one pins it. */
export function SuppliedLines() {
  const result = useApp((state) => (state.alternative || !state.doc.text ? null : state.result));
  const variant = useApp((state) => state.doc.pins.variant ?? 0);
  // What the post shows is in the editor already.
  const values = result?.standIns.filter(({ source }) => source !== "post") ?? [];
  const files =
    result?.files.flatMap(({ path, text }) => (text && !path.endsWith(".py") ? [{ path, text }] : [])) ?? [];
  if (!result || !(values.length || files.length)) return null;
  const hidden = Math.max(0, values.length - MOST_VALUES) + Math.max(0, files.length - MOST_FILES);
  return (
    <section className="supplied-lines" aria-label="Supplied values">
      <div className="supplied-list">
        {files.slice(0, MOST_FILES).map((file) => (
          <FileLines key={file.path} {...file} />
        ))}
        {values.slice(0, MOST_VALUES).map((value) => (
          <SuppliedLine key={value.name} {...value} />
        ))}
        {hidden > 0 && <p className="muted"># and {hidden} more, in the Stand-ins and Files tabs</p>}
      </div>
      {result.verdict === "runs" && result.basis === "guessed" && (
        <button type="button" className="button tiny" onClick={() => pin({ variant: variant + 1 })}>
          Other values
        </button>
      )}
    </section>
  );
}
