import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { decodeFile, TooLarge } from "../post/decode";
import { isTooling, joinFiles, MAX_FILES, tooManyFiles } from "../post/folder";
import type { ProgramFile } from "../program/program";
import { MAX_DATA_BYTES } from "../session/large-files";

/** A folder's Python files as one paste, and its other files as the data that the code may read. */
export async function readFolder(folder: string): Promise<{ code: string; files: ProgramFile[] }> {
  const sources: { path: string; text: string }[] = [];
  const files: ProgramFile[] = [];
  let size = 0;
  for await (const path of pathsIn(folder, "")) {
    size += (await stat(join(folder, path))).size;
    if (sources.length + files.length >= MAX_FILES) throw new TooLarge(tooManyFiles(folder));
    if (size > MAX_DATA_BYTES) throw new TooLarge(`${folder} is over the limit of 50 MB for a folder.`);
    const bytes = await readFile(join(folder, path));
    if (path.endsWith(".py")) sources.push({ path, text: decodeFile(join(folder, path), bytes) });
    else files.push({ path, base64: bytes.toString("base64") });
  }
  if (sources.length === 0) throw new Error(`${folder} holds no .py file.`);
  return { code: joinFiles(sources), files };
}

/** Links are not followed, as they may lead out of the folder. */
async function* pathsIn(folder: string, prefix: string): AsyncGenerator<string> {
  for (const entry of await readdir(join(folder, prefix), { withFileTypes: true })) {
    if (isTooling(entry.name)) continue;
    if (entry.isDirectory()) yield* pathsIn(folder, `${prefix}${entry.name}/`);
    else if (entry.isFile()) yield prefix + entry.name;
  }
}
