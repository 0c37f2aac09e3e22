import type { Step } from "../../engine/result";
import type { Program, ProgramFile } from "../../program/program";
import { sizeOf } from "../result/FilesTab";

/** One text that a step changed. */
export interface Change {
  label: string;
  language: "python" | "plaintext";
  before: string;
  after: string;
}

function textOf(file: ProgramFile | undefined): string {
  if (!file) return "";
  if (file.text === "") return "(empty)";
  return file.text ?? (file.base64 === undefined ? "(a folder)" : `(${sizeOf(file.base64)} of binary data)`);
}

export function changesOf({ stage, before, after }: Step): Change[] {
  const change = (label: string, read: (program: Program) => string, python = label.endsWith(".py")): Change => {
    const lines = (program: Program) => read(program).replace(/(?<=[^\n])$/, "\n");
    return { label, language: python ? "python" : "plaintext", before: lines(before), after: lines(after) };
  };
  const paths = new Set([...before.files, ...after.files].map(({ path }) => path));
  return [
    change(stage === "intake" ? "the paste" : "main.py", ({ program }) => program, true),
    ...[...paths].map((path) => change(path, ({ files }) => textOf(files.find((file) => file.path === path)))),
    change("standard input", ({ stdin }) => stdin),
    change("arguments", ({ argv }) => argv.join("\n")),
  ].filter((changed) => changed.before !== changed.after);
}
