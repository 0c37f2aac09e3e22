import { useEffect, useRef, useState } from "react";
import type { OutputItem } from "../../engine/runner";
import { reveal } from "../shell/reveal";
import { type AppState, useApp } from "../store";
import { change, pin } from "../store/document";
import { isStale, shownRun, showsMainRun } from "../store/shown";
import "./live-input.css";
import { Output } from "./Output";

/** The output but for its unfinished last line, and that line. */
function splitPrompt(items: OutputItem[]): [before: OutputItem[], prompt: string] {
  const start = items.findLastIndex(({ kind }) => kind !== "stdout") + 1;
  const text = items
    .slice(start)
    .map((item) => ("text" in item ? item.text : ""))
    .join("");
  const lines = text.slice(0, text.lastIndexOf("\n") + 1);
  return [
    [...items.slice(0, start), ...(lines ? [{ kind: "stdout" as const, text: lines }] : [])],
    text.slice(lines.length),
  ];
}

/** Runs are deterministic, so running again with one more line of input carries on from the prompt. */
function answer(line: string): void {
  const typed = useApp.getState().doc.pins.stdin ?? "";
  pin({ stdin: `${typed}${typed === "" || typed.endsWith("\n") ? "" : "\n"}${line}\n` });
}

/** The output of a program that waits for input, with a field at its prompt. */
export function OutputAtPrompt({ items }: { items: OutputItem[] }) {
  const [line, setLine] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const [before, prompt] = splitPrompt(items);
  useEffect(() => {
    if (document.hasFocus() && !document.activeElement?.closest(".snippet, [role=dialog], [role=tab]"))
      field.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => items && reveal(field.current), [items]);
  return (
    <>
      <Output items={before} />
      <form
        className="live-input"
        onSubmit={(event) => {
          event.preventDefault();
          answer(line);
          setLine("");
        }}
      >
        {prompt && <Output items={[{ kind: "stdout", text: prompt }]} />}
        <input
          ref={field}
          aria-label={prompt.trim() ? `Your answer to: ${prompt.trim()}` : "Your answer"}
          placeholder="type, then Enter"
          enterKeyHint="send"
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          value={line}
          data-unentered={line !== ""}
          onChange={({ target }) => setLine(target.value)}
        />
      </form>
    </>
  );
}

const isAtRest = (state: AppState) => showsMainRun(state) && !isStale(state) && state.result !== null;

/** Beside the Output tabs: the ways to run the same code with other answers or other luck. */
export function RunAgainLinks() {
  const answered = useApp((state) => isAtRest(state) && shownRun(state)?.output.some(({ kind }) => kind === "input"));
  const random = useApp((state) => isAtRest(state) && /\brandom\b/.test(state.result?.program ?? ""));
  const own = useApp((state) => state.doc.pins.stdin !== null);
  const seed = useApp((state) => state.doc.seed);
  return (
    <>
      {answered && (
        <button type="button" className="link" onClick={() => pin({ stdin: "" })}>
          {own ? "Start again" : "Type your own answers"}
        </button>
      )}
      {random && (
        <button type="button" className="link" title={`The seed is ${seed}`} onClick={() => change({ seed: seed + 1 })}>
          New random seed
        </button>
      )}
    </>
  );
}
