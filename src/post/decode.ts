import iconv from "iconv-lite";
import { declaredCoding } from "./coding.ts";
import { MAX_BYTES } from "./limits.ts";
import { notebookCode } from "./notebook.ts";
import { linesOf } from "./words.ts";

/** A notebook is mostly saved output, so only its code counts towards the usual limit. */
const MAX_NOTEBOOK_BYTES = 50 * 1024 * 1024;
const UTF8_MARK = "\xef\xbb\xbf";
const UTF16_MARKS = ["\xff\xfe", "\xfe\xff"];

export class TooLarge extends Error {}

/** The snippet in a dropped or opened file. Throws an error whose message is fit to show. */
export function decodeFile(name: string, bytes: Uint8Array): string {
  const isNotebook = name.toLowerCase().endsWith(".ipynb");
  // UTF-16 takes two bytes for each one of clean text.
  if (bytes.length > (isNotebook ? MAX_NOTEBOOK_BYTES : 2 * MAX_BYTES + 2)) {
    throw new TooLarge(`${name} is over the limit of ${isNotebook ? "50 MB for a notebook" : "500 KB"}.`);
  }
  const decoded = decodeText(name, bytes);
  const text = isNotebook ? linesOf(notebookCode(name, decoded)).join("\n") : decoded;
  if (new TextEncoder().encode(text).length > MAX_BYTES) {
    throw new TooLarge(`${isNotebook ? `The code in ${name}` : name} is over the limit of 500 KB.`);
  }
  return text;
}

/** Text with "\n" line ends, in the encoding that the file declares, or else UTF-8. As in Python, nothing is guessed. */
export function decodeText(name: string, bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 1000));
  const encoding = UTF16_MARKS.includes(start.slice(0, 2))
    ? "UTF-16"
    : (declaredCoding(linesOf(start))?.name ?? "UTF-8");
  if (!iconv.encodingExists(encoding)) {
    throw new Error(`${name} declares the encoding ${encoding}, which cannot be read here. Save it as UTF-8.`);
  }
  const text = iconv.decode(bytes, encoding);
  if (text.includes("\0")) {
    throw new Error(
      `${name} is not a text file, or is UTF-16 with no byte order mark. Open a .py, .txt, .md or .ipynb file in UTF-8.`,
    );
  }
  const lines = linesOf(text);
  const unread = lines.findIndex((line) => line.includes("\uFFFD"));
  // A file may really hold the character that stands for unreadable bytes, and then it is written back the same.
  const rewritten = () => iconv.encode(text, encoding, { addBOM: start.startsWith(UTF8_MARK) });
  if (unread >= 0 && rewritten().some((byte, i) => byte !== bytes[i])) {
    throw new Error(
      `Line ${unread + 1} of ${name} is not valid ${encoding}. Save the file as UTF-8, or name its encoding on its first line, as in "# coding: cp1252".`,
    );
  }
  return lines.join("\n");
}
