import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { decodeFile, decodeText, TooLarge } from "../post/decode";
import type { ProgramFile } from "../program/program";
import { messageOf, UsageError } from "./errors";
import { readFolder } from "./folder";

/** A snippet, or why its row or file does not hold one. */
export type Input = { id: unknown } & (
  | { code: string; files?: ProgramFile[] }
  | { problem: string; tooLarge?: boolean }
);

const READ_PROBLEMS: Record<string, string> = {
  ENOENT: "there is no such file",
  EACCES: "permission is denied",
};

export const isBatch = (path: string) => /\.jsonl$/i.test(path);

async function read(path: string): Promise<Uint8Array> {
  try {
    return path === "-" ? await buffer(process.stdin) : await readFile(path);
  } catch (error) {
    const why = READ_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
    throw new UsageError(`Cannot read ${path}: ${why}.`);
  }
}

function fromRow(line: string, place: string): Input {
  let row: { id?: unknown; code?: unknown } | null;
  try {
    row = JSON.parse(line);
  } catch {
    return { id: place, problem: `${place} is not valid JSON.` };
  }
  const id = row?.id ?? place;
  return typeof row?.code === "string" ? { id, code: row.code } : { id, problem: `${place} has no "code" string.` };
}

const refused = (id: string, error: unknown): Input => ({
  id,
  problem: messageOf(error),
  tooLarge: error instanceof TooLarge,
});

const fromFolder = (id: string): Promise<Input> =>
  readFolder(id).then(
    (read) => ({ id, ...read }),
    (error) => refused(id, error),
  );

function fromFile(path: string, bytes: Uint8Array): Input[] {
  try {
    if (!isBatch(path)) return [{ id: path, code: decodeFile(path, bytes) }];
    const lines = decodeText(path, bytes).split("\n");
    return lines.flatMap((line, index) => (line.trim() ? [fromRow(line, `${path}:${index + 1}`)] : []));
  } catch (error) {
    return [refused(path, error)];
  }
}

/** Reads every file before any work starts, so that a mistyped name is reported at once. */
export async function readInputs(paths: string[]): Promise<Input[]> {
  const files: Input[][] = [];
  for (const path of paths) {
    const isFolder = await stat(path).then(
      (found) => path !== "-" && found.isDirectory(),
      () => false,
    );
    files.push(isFolder ? [await fromFolder(path)] : fromFile(path, await read(path)));
  }
  return files.flat();
}
