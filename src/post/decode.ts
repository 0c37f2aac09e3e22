import { MAX_BYTES } from "./limits.ts";
import { notebookCode } from "./notebook.ts";

/** A notebook is mostly saved output, so only its code counts towards the usual limit. */
const MAX_NOTEBOOK_BYTES = 50 * 1024 * 1024;
const CODING = /^(?:.*\n)?[ \t]*#.*?coding[:=][ \t]*([\w.-]+)/;
/** The bytes 0x80 to 0x9F, which Node 20's decoder reads as Latin-1. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** The text of a dropped or opened file, with "\n" line ends. Throws an error whose message is fit to show. */
export function decodeFile(name: string, bytes: Uint8Array): string {
  const isNotebook = /\.ipynb$/i.test(name);
  // UTF-16 takes two bytes for each one of clean text.
  if (bytes.length > (isNotebook ? MAX_NOTEBOOK_BYTES : 2 * MAX_BYTES + 2)) {
    throw new Error(`${name} is over the limit of ${isNotebook ? "50 MB for a notebook" : "500 KB"}.`);
  }
  const decoded = decodeText(bytes);
  if (isBinary(decoded)) throw new Error(`${name} is not a text file. Open a .py, .txt, .md or .ipynb file.`);
  const text = (isNotebook ? notebookCode(name, decoded) : decoded).replace(/\r\n?/g, "\n");
  if (new TextEncoder().encode(text).length > MAX_BYTES) {
    throw new Error(`${isNotebook ? `The code in ${name}` : name} is over the limit of 500 KB.`);
  }
  return text;
}

function decodeText(bytes: Uint8Array): string {
  const wide = utf16(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  return (
    decodeStrictly("utf-8", bytes) ??
    decodeStrictly(declaredEncoding(bytes), bytes) ??
    Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join("")
  );
}

/** By its byte order mark, or else by the zero byte that goes with each ASCII character. */
function utf16(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, 2000);
  const zeros = (parity: number) => sample.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  if (zeros(1) > sample.length / 4) return "utf-16le";
  return zeros(0) > sample.length / 4 ? "utf-16be" : null;
}

/** What a `# coding:` line names, unless it is Windows-1252 or a part of it. */
function declaredEncoding(bytes: Uint8Array): string | null {
  const label = CODING.exec(String.fromCharCode(...bytes.subarray(0, 300)))?.[1];
  return label && !/1252|latin.?1$|8859.1$|ascii/i.test(label) ? label : null;
}

function decodeStrictly(encoding: string | null, bytes: Uint8Array): string | null {
  try {
    return encoding === null ? null : new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, 4000);
  const controls = sample.match(/[^\P{Cc}\s]|\uFFFD/gu)?.length ?? 0;
  return sample.includes("\0") || sample.startsWith("%PDF-") || controls > 4 + sample.length / 20;
}
