import type { Result } from "../engine/result";
import type { ProgramFile } from "../program/program";
import { requirements, runCommand } from "./export-layout";
import { fenced, inlineCode, sentence } from "./markdown";

const MAX_SHOWN = 4000;

const shortened = (text: string) => (text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}\n[cut]` : text);

function describeFile({ path, text, base64 }: ProgramFile): string {
  if (text !== undefined) return `${inlineCode(path)}:\n\n${fenced(shortened(text))}`;
  return `It needs the ${base64 === undefined ? "folder" : "binary file"} ${inlineCode(path)}.`;
}

/** Text for an answer or an issue. `url` is the session's whole link. */
export function exportMarkdown(result: Result, url?: string): string {
  const { summary, program, files, stdin, argv, run, error, steps } = result;
  const packages = requirements(result);
  const blocks = [
    sentence(summary),
    program && fenced(program, "python"),
    packages.length > 0 && `Packages: ${packages.map(inlineCode).join(", ")}.`,
    ...files.map(describeFile),
    stdin && `Input:\n\n${fenced(shortened(stdin))}`,
    argv.length > 0 && `Run it with:\n\n${fenced(runCommand(result), "sh")}`,
    run?.stdout && `Output:\n\n${fenced(shortened(run.stdout))}`,
    error && `Error:\n\n${fenced(shortened(error.traceback || `${error.type}: ${error.message}`))}`,
    error?.explanation && sentence(error.explanation),
    steps.length > 0 && `Steps:\n\n${steps.map((step, index) => `${index + 1}. ${sentence(step.title)}`).join("\n")}`,
    url && `[Open this session in Understudy](<${url.replace(/[<>\s\\]/g, encodeURIComponent)}>)`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
