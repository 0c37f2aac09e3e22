import type { Blanks } from "./wording";

const BLANK = /\{(\w+)(\.\.\.)?\}/g;
const WORD = String.raw`(?<![\w-])-?[\w<][\w.<>]*(?<!\.)`;
const compiled = new Map<string, RegExp>();

function compile(phrase: string): RegExp {
  const pieces = phrase.split(BLANK);
  let pattern = "";
  for (let i = 0; i < pieces.length; i += 3) {
    const [text = "", name, isText] = pieces.slice(i, i + 3);
    pattern += text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    if (!name) continue;
    const isLast = i + 4 === pieces.length && pieces.at(-1) === "";
    const body = isText ? (isLast ? ".*" : ".*?") : WORD;
    pattern += name === "_" ? `(?:${body})` : `(?<${name}>${body})`;
  }
  return new RegExp(pattern);
}

/** What stands in the blanks of a phrase, where the message has it. */
export function blanksIn(phrase: string, message: string): Blanks | undefined {
  const pattern = compiled.get(phrase) ?? compile(phrase);
  compiled.set(phrase, pattern);
  const match = pattern.exec(message);
  return match ? { ...match.groups, message } : undefined;
}

export const filled = (phrase: string, blanks: Blanks): string =>
  phrase.replace(BLANK, (_, name: string) => blanks[name] ?? "");
