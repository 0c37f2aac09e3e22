// What a completion made of the user's own files, and which made-up ones they could take the place of.

import type { Attempt } from "../engine/attempt";
import type { Completion, Work } from "../engine/complete";
import type { FileReport, MadeUpFile, Misread, Result } from "../engine/result";
import type { OwnFile } from "../program/program";
import { applyEdits, type Edit, insert, replace } from "../python/edits";
import { keywordsOf } from "../python/nodes";
import { field, type Node } from "../python/tree";
import { type Keyword, keywordsToRead } from "./misread";

/** Each costs a run. */
const MOST_CHECKED = 8;

function madeUpIn({ context, rendered }: Attempt, own: OwnFile[]): MadeUpFile[] {
  return context.supplies.flatMap(({ role, name, shape }): MadeUpFile[] => {
    if (shape.kind !== "encoded") return [];
    if (role === "reply")
      return own.some(({ isReply }) => isReply) ? [] : [{ path: null, format: shape.format, heading: "" }];
    if (role !== "file" || own.some(({ path }) => path === name)) return [];
    const text = rendered.files.find(({ path }) => path === name)?.text ?? "";
    return [
      {
        path: name,
        format: shape.format,
        heading: shape.format === "csv" ? (text.split("\n", 1)[0] ?? "") : text.slice(0, 200),
      },
    ];
  });
}

/** Nothing is made up for a complete program, but the file that it stops on is a place for the user's too. */
function missingIn({ outcome: { failure } }: Attempt): MadeUpFile[] {
  const fault = failure?.fault;
  return fault?.kind === "file" && fault.wanted === "any" ? [{ path: fault.path, format: "", heading: "" }] : [];
}

function behaviourOf({ outcome: { end, failure, caught, reached, stdout } }: Attempt): string {
  return JSON.stringify([end, failure?.message, caught.map(({ message }) => message), reached, stdout]);
}

/** Judged by running without the file, which also sees a library that opens it from C. */
async function isUnread({ bench, attempt }: Work, file: OwnFile): Promise<boolean> {
  if (attempt.outcome.limit) return false;
  const { context, rendered, timeLimitMs } = attempt;
  const without = { ...rendered, files: rendered.files.filter(({ path }) => path !== file.path) };
  return behaviourOf(await bench.run(context, undefined, timeLimitMs, without)) === behaviourOf(attempt);
}

/** The node's offsets in the paste, unless intake has changed its text. */
function inPaste(paste: string, { report }: Work, node: Node): { start: number; end: number } | undefined {
  const span = report.span(node);
  if (!span) return undefined;
  const start = paste.split("\n", span.line - 1).reduce((offset, line) => offset + line.length + 1, span.column);
  return paste.startsWith(node.text, start) ? { start, end: start + node.text.length } : undefined;
}

const spelt = ({ name, value }: Keyword) => `${name}=${JSON.stringify(value)}`;

function editFor(paste: string, work: Work, keyword: Keyword): Edit | undefined {
  const given = keywordsOf(keyword.call).get(keyword.name);
  const list = field(keyword.call, "arguments");
  const last = list?.children.findLast(({ type }) => type !== "comment");
  const node = given ?? last ?? list;
  const place = node && inPaste(paste, work, node);
  if (!place) return undefined;
  if (given) return replace(place, JSON.stringify(keyword.value));
  return last ? insert(place.end, `, ${spelt(keyword)}`) : insert(place.end - 1, spelt(keyword));
}

function misreadOf(paste: string, work: Work, file: OwnFile): Misread[] {
  const keywords = keywordsToRead(work.bench.source, file);
  if (keywords.length === 0) return [];
  const edits = keywords.flatMap((keyword) => editFor(paste, work, keyword) ?? []);
  return [
    {
      path: file.path,
      causes: [...new Set(keywords.map(({ cause }) => cause))],
      keywords: [...new Set(keywords.map(spelt))],
      mended: edits.length === keywords.length ? applyEdits(paste, edits) : null,
    },
  ];
}

/** The result, with its report on files. */
export async function withFileReport(paste: string, { result, work }: Completion): Promise<Result> {
  if (!work) return result;
  const own = work.bench.pins.files;
  const madeUp = work.bench.options.strict ? missingIn(work.attempt) : madeUpIn(work.attempt, own);
  const fileReport: FileReport = { madeUp, unread: [], misread: [] };
  for (const [index, file] of own.entries()) {
    if (index < MOST_CHECKED && (await isUnread(work, file))) fileReport.unread.push(file.path);
    else fileReport.misread.push(...misreadOf(paste, work, file));
  }
  return { ...result, fileReport };
}
