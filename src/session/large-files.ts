import type { ProgramFile } from "../program/program";

/** The largest data file that a snippet can be given. */
export const MAX_DATA_BYTES = 50 * 1024 * 1024;

const MAX_SMALL_CHARACTERS = 500 * 1024;

/** A large file is stored once, apart from the documents that hold it, and is kept out of links. */
export function isLarge({ text, base64 }: ProgramFile): boolean {
  return (text?.length ?? ((base64?.length ?? 0) * 3) / 4) > MAX_SMALL_CHARACTERS;
}
