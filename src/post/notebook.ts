import { z } from "zod";

const source = z.union([z.string(), z.array(z.string()).transform((lines) => lines.join(""))]);
/** Format 3 kept its cells in worksheets, and their code in `input`. */
const cells = z.array(z.object({ cell_type: z.string(), source: source.optional(), input: source.optional() }));
const notebook = z.union([z.object({ cells }), z.object({ worksheets: z.array(z.object({ cells })) })]);

/** The code cells of a Jupyter notebook, in order, with a blank line between them. */
export function notebookCode(name: string, text: string): string {
  if (!text.trim()) throw new Error(`${name} is empty.`);
  const read = notebook.safeParse(parseJson(name, text));
  if (!read.success) throw new Error(`${name} is not a Jupyter notebook: it has no readable list of cells.`);
  const all = "cells" in read.data ? read.data.cells : read.data.worksheets.flatMap((sheet) => sheet.cells);
  const code = all
    .filter((cell) => cell.cell_type === "code")
    .map((cell) => (cell.source ?? cell.input ?? "").trimEnd())
    // Once the cells are joined, only a blank line can show where one in another language ends.
    .map((text) => (text.startsWith("%%") && !text.startsWith("%%time") ? text.replace(/\n\s*\n/g, "\n") : text))
    .filter(Boolean);
  if (code.length === 0) throw new Error(`${name} has no code cells.`);
  return `${code.join("\n\n")}\n`;
}

function parseJson(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${name} is not a Jupyter notebook: its JSON is broken or cut short.`, { cause });
  }
}
