import { diffArrays } from "diff";
import type { Program, ProgramFile } from "../program/program";
import type { Change, Edits } from "./schema";

/** Lines with their ends. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** Past this many changed lines a diff gets slow, and the whole text is recorded. */
export const MAX_EDIT_LENGTH = 2000;

function editsBetween(before: string, after: string): Edits {
  const old = splitLines(before);
  const parts = diffArrays(old, splitLines(after), { maxEditLength: MAX_EDIT_LENGTH });
  if (!parts) return old.length ? [-old.length, after] : [after];
  if (!parts.at(-1)?.added && !parts.at(-1)?.removed) parts.pop();
  return parts.map((part) => (part.added ? part.value.join("") : part.removed ? -part.count : part.count));
}

function applyEdits(before: string, edits: Edits): string {
  const lines = splitLines(before);
  let at = 0;
  let after = "";
  for (const edit of edits) {
    if (typeof edit === "string") {
      after += edit;
      continue;
    }
    if (edit > 0) after += lines.slice(at, at + edit).join("");
    at += Math.abs(edit);
    if (at > lines.length) throw new RangeError("An edit runs past the end of the program.");
  }
  return after + lines.slice(at).join("");
}

const sameFile = (a: ProgramFile, b: ProgramFile) => a.path === b.path && a.text === b.text && a.base64 === b.base64;

const sameList = <T>(a: T[], b: T[], same: (a: T, b: T) => boolean) =>
  a.length === b.length && a.every((item, index) => same(item, b[index] as T));

/** Whether the code, files, input and arguments are all the same. */
export function sameProgram(a: Program, b: Program): boolean {
  return (
    a.program === b.program &&
    a.stdin === b.stdin &&
    sameList(a.argv, b.argv, Object.is) &&
    sameList(a.files, b.files, sameFile)
  );
}

export function changeBetween(before: Program, after: Program): Change {
  const change: Change = {};
  if (before.program !== after.program) change.p = editsBetween(before.program, after.program);
  if (!sameList(before.files, after.files, sameFile)) {
    change.f = after.files.map((file) => {
      const index = before.files.findIndex((old) => sameFile(old, file));
      return index < 0 ? file : index;
    });
  }
  if (before.stdin !== after.stdin) change.i = after.stdin;
  if (!sameList(before.argv, after.argv, Object.is)) change.a = after.argv;
  return change;
}

/** Throws a RangeError when the change does not fit the program. */
export function applyChange(before: Program, change: Change): Program {
  const files = change.f?.map((entry) => {
    const file = typeof entry === "number" ? before.files[entry] : entry;
    if (!file) throw new RangeError("A change keeps a file that is not there.");
    return file;
  });
  return {
    program: change.p ? applyEdits(before.program, change.p) : before.program,
    files: files ?? before.files,
    stdin: change.i ?? before.stdin,
    argv: change.a ?? before.argv,
  };
}
