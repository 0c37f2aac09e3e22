import type { Alternative, Result } from "../engine/result";
import type { OutputItem } from "../engine/runner";
import type { ProgramFile } from "../program/program";
import type { MinimalExample } from "../shrink/example";
import { fromBase64 } from "./bytes";
import { svgOf } from "./drawing-svg";
import { type Download, type Exportable, requirements, runCommand } from "./export-layout";
import { fenced, inlineCode, sentence, table } from "./markdown";
import { type Block, blocksOf } from "./terminal";

const MAX_SHOWN = 4000;

const shortened = (text: string) => (text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}\n[cut]` : text);

const figuresIn = (output: OutputItem[]) => output.filter((item) => item.kind === "image" || item.kind === "drawing");
const figureName = ({ kind }: OutputItem, index: number) => `figure-${index + 1}.${kind === "image" ? "png" : "svg"}`;

/** The pictures that the Markdown names. Sites for answers and issues show no `data:` address, so they go as files. */
export function exportFigures({ run }: Result): Download[] {
  return figuresIn(run?.output ?? []).map((figure, index) => ({
    name: figureName(figure, index),
    blob:
      figure.kind === "image"
        ? new Blob([fromBase64(figure.png).slice()], { type: "image/png" })
        : new Blob([svgOf(figure)], { type: "image/svg+xml" }),
  }));
}

function describeFile({ path, text, base64 }: ProgramFile): string {
  if (text !== undefined) return `${inlineCode(path)}:\n\n${fenced(shortened(text))}`;
  return `It needs the ${base64 === undefined ? "folder" : "binary file"} ${inlineCode(path)}.`;
}

function describeBlock(block: Block, output: OutputItem[]): string {
  switch (block.kind) {
    case "console":
      return fenced(shortened(block.runs.map(({ text }) => text).join("")));
    case "value":
      return fenced(shortened(block.text));
    case "cut":
      return `(${block.omitted} characters are left out here.)`;
    case "table": {
      const { columns, rows, totalRows } = block;
      return table(columns, rows) + (totalRows > rows.length ? `\n\n(${rows.length} of ${totalRows} rows.)` : "");
    }
    case "query": {
      const rows = block.rows.length ? `\n\n${table(block.columns, block.rows)}` : "";
      return fenced(block.sql, "sql") + rows + (block.hasMore ? `\n\n(The first ${block.rows.length} rows.)` : "");
    }
    case "drawing":
    case "image": {
      const index = figuresIn(output).indexOf(block);
      return `![Figure ${index + 1}](${figureName(block, index)})`;
    }
  }
}

function describeAnswer({ label, shown, error, isExpected }: Alternative): string {
  const expected = isExpected === null ? "" : ` (${isExpected ? "" : "not "}the expected output)`;
  const result = [shown, error].filter(Boolean).join("\n");
  return result
    ? `${sentence(label + expected)}:\n\n${fenced(shortened(result))}`
    : `${sentence(label)} shows nothing.`;
}

/** What a reader needs in order to run the program. */
function describeProgram(given: Exportable): (string | false)[] {
  const { program, files, stdin, argv } = given;
  const packages = requirements(given);
  return [
    program && fenced(program, "python"),
    packages.length > 0 && `Packages: ${packages.map(inlineCode).join(", ")}.`,
    ...files.map(describeFile),
    stdin && `Input:\n\n${fenced(shortened(stdin))}`,
    argv.length > 0 && `Run it with:\n\n${fenced(runCommand(given), "sh")}`,
  ];
}

/** Text for a question or a bug report. */
export function exportExample(example: MinimalExample): string {
  const blocks = [...describeProgram(example), `Error:\n\n${fenced(shortened(example.error.traceback))}`];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** Text for an answer or an issue. `url` is the session's whole link. */
export function exportMarkdown(result: Result, url?: string): string {
  const { summary, notices, run, error, steps } = result;
  const blocks = [
    sentence(summary),
    ...notices.map(sentence),
    ...describeProgram(result),
    ...(run?.output.length
      ? ["Output:", ...blocksOf(run.output).map((block) => describeBlock(block, run.output))]
      : []),
    error && `Error:\n\n${fenced(shortened(error.traceback || `${error.type}: ${error.message}`))}`,
    error?.explanation && sentence(error.explanation),
    ...(result.alternatives ?? []).map(describeAnswer),
    steps.length > 0 && `Steps:\n\n${steps.map((step, index) => `${index + 1}. ${sentence(step.title)}`).join("\n")}`,
    url && `[Open this session in Understudy](<${url.replace(/[<>\s\\]/g, encodeURIComponent)}>)`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
