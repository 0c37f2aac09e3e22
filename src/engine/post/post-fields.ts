// What a result says of its post, beyond what the search found.

import { authorOutputOf } from "../../post/blocks";
import type { Datum } from "../../post/data/datum";
import type { Project } from "../../post/files";
import type { Aside, Block, Snippet } from "../../post/snippet";
import type { Result } from "../result";
import { subjectOf } from "./given";
import { describeChecks, describeData } from "./sentences";

/** `all` is the data that the post shows, which is no output even where it was not `used`. */
export function withData(result: Result, snippet: Snippet, used: Datum[], all: Datum[]): Result {
  const postData = used.map(({ noun, block: { line, endLine }, ...datum }) => ({
    subject: subjectOf(datum),
    noun,
    line,
    endLine,
  }));
  const read = result.verdict === "runs" ? describeData(postData) : "";
  const summary = [read, result.summary, describeChecks(result.outputChecks ?? [])].filter(Boolean).join(" ");
  const isData = (block: Block) => all.some((datum) => datum.block === block);
  const marked = used.map(({ block: { line, endLine } }): Aside => ({ line, endLine, kind: "data" }));
  return {
    ...result,
    summary,
    asides: [...result.asides.flatMap((aside) => outside(aside, marked)), ...marked].sort((a, b) => a.line - b.line),
    authorOutput: authorOutputOf(snippet.blocks.filter((block) => !isData(block))),
    postData,
  };
}

/** The parts of an aside that none of the others covers. */
export function outside(aside: Aside, others: Aside[]): Aside[] {
  const inner = others.find(({ line, endLine }) => line <= aside.endLine && aside.line <= endLine);
  if (!inner) return [aside];
  const parts = [
    { ...aside, endLine: inner.line - 1 },
    { ...aside, line: inner.endLine + 1 },
  ];
  return parts.filter(({ line, endLine }) => line <= endLine).flatMap((part) => outside(part, others));
}

export function withFiles(result: Result, project: Project | null, { lineMap }: Snippet): Result {
  if (!project) return result;
  const pasted = project.files.map(({ name, lines }) => ({
    name,
    lines: lines.flatMap((line) => lineMap[line - 1] ?? []),
  }));
  const nameAt = (line: string) => pasted.find(({ lines }) => lines.includes(Number(line)))?.name ?? "main.py";
  const { error } = result;
  const traceback =
    error?.traceback.replace(/(?<=File ")main\.py(?=", line (\d+))/g, (_, line: string) => nameAt(line)) ?? "";
  return {
    ...result,
    error: error && { ...error, traceback },
    postFiles: { names: pasted.map(({ name }) => name), entry: project.entry.name },
  };
}
