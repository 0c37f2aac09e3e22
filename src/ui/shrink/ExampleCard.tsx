import { useEffect, useRef } from "react";
import { NO_PINS } from "../../engine/result";
import type { Program } from "../../program/program";
import { exportExample } from "../../session/export-markdown";
import { needsBesides } from "../../session/export-python";
import { exportZip } from "../../session/export-zip";
import type { MinimalExample } from "../../shrink/example";
import { withCredits } from "../address/credits";
import { Code } from "../parts/Code";
import { CopyButton } from "../parts/CopyButton";
import { Prose } from "../parts/Prose";
import { download } from "../share/download";
import { reveal } from "../shell/reveal";
import { useApp } from "../store";
import { load, undo } from "../store/document";
import { mayTakeProgram } from "../store/recorded";
import { notifyUntilChange } from "../store/view";
import { count } from "../text";
import "./shrink.css";
import { dropExample } from "./store";

const linesIn = (text = "") => text.split("\n").filter((line) => line.trim()).length;

function whatWasCut(original: Program, example: MinimalExample): string {
  const share = (name: string, now?: string, before?: string) =>
    `${name} is down to ${linesIn(now)} of ${count(linesIn(before), "line")}`;
  const files = example.files.flatMap(({ path, text, base64 }) => {
    const before = original.files.find((file) => file.path === path)?.text;
    if (base64 !== undefined) return `\`${path}\` is binary, so it is kept whole`;
    return linesIn(text) < linesIn(before) ? share(`\`${path}\``, text, before) : [];
  });
  const cuts = new Intl.ListFormat("en-GB").format([share("The program", example.program, original.program), ...files]);
  return `${cuts}, with the same \`${example.error.type}\`.${example.cutShort ? " Time ran out, so more might go." : ""}`;
}

async function taken(example: MinimalExample): Promise<MinimalExample | null> {
  const program = withCredits(example.program, useApp.getState().ran.text);
  return (await mayTakeProgram()) ? { ...example, program } : null;
}

/** It opens as a snippet of its own, so the user's text stays an undo away. */
function open({ program, files, stdin }: MinimalExample): void {
  const { text, pins } = useApp.getState().ran;
  const sent = pins.sent?.length ? files.map(({ path }) => path) : undefined;
  load(withCredits(program, text), { pins: { ...NO_PINS, files, stdin: stdin || null, sent } });
  notifyUntilChange("The example is now the snippet. Yours is in Past sessions.", { label: "Undo", run: undo });
}

export default function ExampleCard({ original, example }: { original: Program; example: MinimalExample }) {
  const box = useRef<HTMLElement>(null);
  useEffect(() => reveal(box.current), []);
  const texts = [
    ...example.files.flatMap(({ path, text }) => (text === undefined ? [] : [[path, text] as const])),
    ...(example.stdin ? [["Input", example.stdin] as const] : []),
    ...(example.argv.length ? [["Arguments", example.argv.join(" ")] as const] : []),
  ];
  const markdown = () => taken(example).then((one) => one && exportExample(one));
  const saveZip = () => taken(example).then((one) => one && download(exportZip(one)));
  return (
    <section className="fix minimal" aria-label="Minimal example" ref={box}>
      <h3>A minimal example</h3>
      <p>
        <Prose text={whatWasCut(original, example)} />
      </p>
      <div className="card">
        <Code code={example.program} lineClass={(line) => (line === example.error.line ? "failing-line" : undefined)} />
        {texts.map(([name, text]) => (
          <div key={name}>
            <p className="card-head muted">{name}</p>
            <pre>{text}</pre>
          </div>
        ))}
      </div>
      <div className="row">
        <CopyButton label="Copy for a question" text={markdown} className="button small primary" />
        {needsBesides(example) && (
          <button type="button" className="button small" onClick={saveZip}>
            Save as a zip
          </button>
        )}
        <button type="button" className="button small" onClick={() => open(example)}>
          Open it
        </button>
        <button type="button" className="link push" onClick={dropExample}>
          Hide
        </button>
      </div>
    </section>
  );
}
