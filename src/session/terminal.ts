// A run's output as a terminal would leave it: colour codes read, and overwritten text gone.

import Anser from "anser";
import type { OutputItem } from "../engine/runner";

type Text = Extract<OutputItem, { kind: "stdout" | "stderr" | "input" }>;

export interface Look {
  kind: Text["kind"];
  /** "187, 0, 0". */
  colour?: string;
  background?: string;
  /** Such as "bold" and "underline". */
  decorations?: string[];
  /** A stand-in gave it. */
  standIn?: true;
}

export interface TextRun {
  text: string;
  look: Look;
}

export type Block = Exclude<OutputItem, Text> | { kind: "console"; runs: TextRun[] };

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: they are the subject
const ERASE_LINE = /\x1b\[([02]?)K/g;
/** Titles and links, moves of the cursor, choices of character set, and the bell: nothing that a page can show. */
const UNSHOWN = /\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b\[[0-?]*[ -/]*[@-ln-~]|\x1b\(B|\x1bc|\x07/g;
const MOVES = /\r(?!\n)|[\x08\uFDD0\uFDD1]/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: they are the subject

// Unicode keeps these two for a program's own use.
const ERASE_REST = "\uFDD0";
const ERASE_ALL = "\uFDD1";

const isText = (item: OutputItem): item is Text =>
  item.kind === "stdout" || item.kind === "stderr" || item.kind === "input";

function coloured({ kind, text, standIn }: Text): TextRun[] {
  const shown = text.replace(ERASE_LINE, (_, how) => (how === "2" ? ERASE_ALL : ERASE_REST)).replace(UNSHOWN, "");
  return Anser.ansiToJson(shown, { remove_empty: true }).map(({ content, fg, bg, decorations }) => ({
    text: content,
    look: { kind, colour: fg ?? undefined, background: bg ?? undefined, decorations, standIn },
  }));
}

/** Plays carriage returns, backspaces and erasures, as in a progress bar. */
function overwritten(runs: TextRun[]): TextRun[] {
  const done: TextRun[] = [];
  let line: TextRun[] = [];
  let column = 0;
  function endLine(): void {
    for (const cell of line) {
      const last = done.at(-1);
      if (last?.look === cell.look) last.text += cell.text;
      else done.push({ ...cell });
    }
    [line, column] = [[], 0];
  }
  for (const { text, look } of runs) {
    for (const character of text) {
      if (character === "\r") column = 0;
      else if (character === "\b") column = Math.max(0, column - 1);
      else if (character === ERASE_REST) line.splice(column);
      else if (character === ERASE_ALL) line = line.slice(0, column).map(() => ({ text: " ", look }));
      else if (character !== "\n") line[column++] = { text: character, look };
      else {
        line.push({ text: character, look });
        endLine();
      }
    }
  }
  endLine();
  return done;
}

/** Joins neighbouring text, so that a prompt and its answer share a line. */
export function blocksOf(items: OutputItem[]): Block[] {
  const groups: (Exclude<OutputItem, Text> | Text[])[] = [];
  for (const item of items) {
    const last = groups.at(-1);
    if (!isText(item)) groups.push(item);
    else if (!Array.isArray(last)) groups.push([{ ...item }]);
    else {
      const part = last.at(-1);
      if (part?.kind === item.kind && part.standIn === item.standIn) part.text += item.text;
      else last.push({ ...item });
    }
  }
  return groups.map((group) => {
    if (!Array.isArray(group)) return group;
    const runs = group.flatMap(coloured);
    return { kind: "console", runs: runs.some(({ text }) => MOVES.test(text)) ? overwritten(runs) : runs };
  });
}
