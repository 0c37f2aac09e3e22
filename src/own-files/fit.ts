// Which made-up file a dropped one takes the place of.

import type { MadeUpFile } from "../engine/result";
import { baseName, extensionOf } from "../post/file-names";
import type { OwnFile } from "../program/program";

const PICTURES = ["png", "jpg", "jpeg", "gif", "bmp", "webp", "tif", "tiff"];

/** The extensions of the files that the reader of a made-up format can read too. */
const READABLE: Record<string, string[]> = {
  text: ["txt", "log", "md", "dat", "in", "csv", "tsv", "html", "htm", "xml", ""],
  csv: ["csv", "tsv", "txt", "dat", "data"],
  json: ["json", "geojson"],
  "json-lines": ["jsonl", "ndjson", "json"],
  yaml: ["yaml", "yml"],
  xlsx: ["xlsx", "xlsm", "xls"],
  sqlite: ["db", "sqlite", "sqlite3"],
  pickle: ["pkl", "pickle"],
  png: PICTURES,
  jpeg: PICTURES,
};

const wordsIn = (text = "") =>
  new Set(
    text
      .slice(0, 2000)
      .toLowerCase()
      .match(/\p{L}[\p{L}\p{N}_]*/gu),
  );

/** 0 when it does not fit. The name counts most, then the columns or keys that the code reads, then the kind. */
function fitness(file: OwnFile, { path, format, heading }: MadeUpFile): number {
  const name = file.droppedAs ?? file.path;
  if (path !== null && baseName(path).toLowerCase() === name.toLowerCase()) return 6;
  const sameKind = path !== null && extensionOf(path) === extensionOf(name);
  if (!sameKind && !READABLE[format]?.includes(extensionOf(name))) return 0;
  const [wanted, held] = [[...wordsIn(heading)], wordsIn(file.text)];
  return (sameKind ? 1.1 : 1) + wanted.filter((word) => held.has(word)).length / (wanted.length || 1);
}

export const fitsAny = (file: OwnFile, madeUp: MadeUpFile[]): boolean => madeUp.some((one) => fitness(file, one) > 0);

/** The one with the highest score above 0; none when two share it. */
function soleBest<T>(items: T[], score: (item: T) => number): T | undefined {
  const [best, next] = items.toSorted((a, b) => score(b) - score(a));
  return best && score(best) > (next ? score(next) : 0) ? best : undefined;
}

/** The file at a path, or with null, under its own name as the reply from every address. */
export function movedTo({ isReply: _, ...file }: OwnFile, path: string | null): OwnFile {
  const droppedAs = file.droppedAs ?? file.path;
  return path === null ? { ...file, droppedAs, path: droppedAs, isReply: true } : { ...file, droppedAs, path };
}

/** Each file in the place of the made-up one that it fits. Where that is unclear, the file is returned as it is. */
export function placed(files: OwnFile[], madeUp: MadeUpFile[]): OwnFile[] {
  return files.map((file) => {
    const place = soleBest(madeUp, (one) => fitness(file, one));
    return place && soleBest(files, (other) => fitness(other, place)) === file ? movedTo(file, place.path) : file;
  });
}
