import type { Snippet } from "./snippet";

/** An error that the post shows. Lines are those of the paste. */
export interface PostedError {
  /** The bare name of its class. */
  type: string;
  message: string;
  /** Where the post shows it. */
  line: number;
  /** The lines of code that the post says it comes from. Empty where it does not say. */
  from: number[];
}

const CLASS = String.raw`(?:\w+\.)*([A-Z]\w*(?:Error|Exception|NotExist|Iteration)|Exception|(?<=\.)[Ee]rror)`;
const WITH_MESSAGE = new RegExp(String.raw`(?<![\w.])${CLASS}[*\x60]*: +(\S.*)`);
const BARE = new RegExp(`^(?:E +|(?:raises|throws|gives) (?:an? )?)?${CLASS}:?$`, "i");
const CHAINED = /^(During handling of the above|The above exception was)/;
const FRAME = /^File ["']?([^"',]+?)["']?(?:, line |:)(\d+)|^(?:Cell In|<ipython|Input In)|^(\S+\.py)c? in /;
const ARROW = /^-+> *\d+ (.*)/;
const LIBRARY = /(site|dist)-packages|[\\/]lib[\\/]|^<frozen/i;
const POINTER = /\b(error|exception|fails?|crash\w*)\b/i;

/** A frame of a traceback that is in the author's own code. */
export interface OwnFrame {
  /** Its line of source, and the line of the paste that quotes it. */
  quoted?: { text: string; line: number };
  number?: number;
}

/** The author's own frames in the traceback that ends at a line, outermost first. */
export function ownFramesAbove(lines: string[], last: number): OwnFrame[] {
  let first = last - 1;
  while (first > 0 && !lines[first]?.includes("Traceback (") && !WITH_MESSAGE.test(lines[first - 1] ?? "")) first--;
  const frames: (OwnFrame | null)[] = [];
  for (let i = first; i < last - 1; i++) {
    const text = lines[i]?.trim() ?? "";
    const [header, path, number, notebookPath] = FRAME.exec(text) ?? [];
    const frame = frames.at(-1);
    const marked = ARROW.exec(text)?.[1];
    if (header) frames.push(LIBRARY.test(path ?? notebookPath ?? "") ? null : { number: Number(number) || undefined });
    else if (marked && frame === undefined) frames.push({ quoted: { text: marked.trim(), line: i + 1 } });
    else if (marked && frame) frame.quoted = { text: marked.trim(), line: i + 1 };
    else if (frame?.number && !frame.quoted && text) frame.quoted = { text, line: i + 1 };
  }
  return frames.filter((frame) => frame !== null);
}

/** The class and message at the end of a traceback, also where a sentence or a comment quotes them. */
function errorIn(text: string): Pick<PostedError, "type" | "message"> | undefined {
  const line = text.slice(0, 2000).trim();
  const [, type, message = ""] = WITH_MESSAGE.exec(line) ?? BARE.exec(line) ?? [];
  return type && /^[A-Z]|^error$/.test(type) ? { type, message: message.replace(/[\s`*]+$/, "") } : undefined;
}

/** The error that the post asks about: the end of its first traceback, or else the first that it mentions. */
export function postedErrorIn(paste: string, { asides, lineMap }: Snippet): PostedError | undefined {
  const lines = paste.split(/\r\n?|\n/);
  const aside = new Set(asides.flatMap(({ line, endLine }) => lines.slice(line - 1, endLine).map((_, i) => line + i)));
  const commentOn = (line: number) => /(?:^|\s)#+\W*(.*)/.exec(lines[line - 1]?.slice(0, 2000) ?? "")?.[1] ?? "";
  const bare = (line: number) => (lines[line - 1] ?? "").replace(/^\s*(>>>|\.\.\.:?|In \[\d*\]:)/, "").trim();
  const code = lineMap.filter((line): line is number => line !== null && !aside.has(line) && /^[^#]/.test(bare(line)));
  const isCode = new Set(code);

  function sourceOf(line: number, isComment: boolean): number[] {
    if (isComment) return isCode.has(line) ? [line] : isCode.has(line - 1) ? [line - 1] : [];
    for (const { quoted, number } of ownFramesAbove(lines, line).reverse()) {
      const wanted = quoted?.text.replaceAll(" ", "");
      const same = wanted ? code.filter((one) => bare(one).replaceAll(" ", "").startsWith(wanted)) : [];
      if (same.length) return number && same.includes(number) ? [number] : same;
    }
    return code.filter((one) => POINTER.test(commentOn(one)));
  }

  const found: PostedError[] = [];
  for (let line = 1; line <= lines.length; line++) {
    const isComment = !aside.has(line);
    if (CHAINED.test(bare(line))) found.pop();
    const error = errorIn(isComment ? commentOn(line) : bare(line));
    if (error && found.length < 20) found.push({ ...error, line, from: sourceOf(line, isComment) });
  }
  return found.find(({ from }) => from.length) ?? found[0];
}
