/** What is still open at the end of a line. */
export interface Open {
  quote: string | null;
  brackets: string;
}

export interface Scanned extends Open {
  /** The line at its own length, with "_" for the insides of strings and spaces for its comment. */
  code: string;
  /** The quote of a string that the line failed to close. */
  unclosed: string | null;
}

export const NOTHING_OPEN: Open = { quote: null, brackets: "" };
export const CLOSER: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

const MARK = /[“”]{3}|"""|'''|["'“”„‘’()[\]{}]|(?<!&)#|#(?!x?[\da-f]+;)/gi;
const CURLY_END: Record<string, RegExp> = { double: /[”“]|"(?!.{0,300}”)/g, single: /[’‘](?!\p{L})|'(?!.{0,300}’)/gu };

/** A forgiving lexer: it reads prose, output and broken code too, where a real one would give up. */
export function scanLine(text: string, open: Open = NOTHING_OPEN): Scanned {
  let { quote, brackets } = open;
  let code = "";
  for (;;) {
    if (quote) {
      const end = stringEnd(text, code.length, quote);
      code += "_".repeat((end < 0 ? text.length : end) - code.length);
      if (end < 0) {
        const goesOn = quote.length === 3 || text.endsWith("\\");
        return { code, brackets, quote: goesOn ? quote : null, unclosed: goesOn ? null : quote };
      }
      code += text.slice(end, end + quote.length);
      quote = null;
    }
    MARK.lastIndex = code.length;
    const mark = MARK.exec(text);
    code += text.slice(code.length, mark?.index);
    if (!mark || mark[0] === "#") return { code: code.padEnd(text.length), brackets, quote, unclosed: null };
    code += mark[0];
    if (mark[0] in CLOSER) brackets += mark[0];
    else if (")]}".includes(mark[0])) brackets = brackets.slice(0, -1);
    else quote = mark[0];
  }
}

function stringEnd(text: string, from: number, quote: string): number {
  if (!`"'`.includes(quote.charAt(0))) {
    const end = quote.length === 3 ? /[“”]{3}/g : (CURLY_END["‘’".includes(quote) ? "single" : "double"] as RegExp);
    end.lastIndex = from;
    return end.exec(text)?.index ?? -1;
  }
  for (let i = from; i < text.length; i++) {
    if (text[i] === "\\") i++;
    else if (text.startsWith(quote, i)) return i;
  }
  return -1;
}

/** Text beside its code, in which patterns cannot match the inside of a string or a comment. */
export interface Masked {
  text: string;
  code: string;
}

export function mask(text: string): Masked {
  let open = NOTHING_OPEN;
  const lines = text.split("\n").map((line) => {
    const scanned = scanLine(line, open);
    open = scanned;
    return scanned.code;
  });
  return { text, code: lines.join("\n") };
}

/** Like `replaceAll`, but it matches in the code and hands over the real text of the match and its groups. */
export function replaceCode({ text, code }: Masked, pattern: RegExp, by: (...groups: string[]) => string): string {
  let result = "";
  let done = 0;
  for (const match of code.matchAll(new RegExp(pattern, `${pattern.flags}gd`))) {
    const groups = Array.from(match.indices ?? [], (range) => (range ? text.slice(...range) : ""));
    result += text.slice(done, match.index) + by(...groups);
    done = match.index + match[0].length;
  }
  return result + text.slice(done);
}

export function splice(text: string, at: number, inserted: string, removed = 0): string {
  return text.slice(0, at) + inserted + text.slice(at + removed);
}

/** The offsets of the brackets that are open at an offset, outermost first. */
export function openBrackets(code: string, at = code.length): number[] {
  const open: number[] = [];
  for (let i = 0; i < at; i++) {
    if ("([{".includes(code.charAt(i))) open.push(i);
    else if (")]}".includes(code.charAt(i))) open.pop();
  }
  return open;
}

/** The offsets of a character outside all brackets. */
export function outsideBrackets(code: string, character: string): number[] {
  const found: number[] = [];
  for (let i = 0, depth = 0; i < code.length; i++) {
    if ("([{".includes(code.charAt(i))) depth++;
    else if (")]}".includes(code.charAt(i))) depth--;
    else if (depth === 0 && code[i] === character) found.push(i);
  }
  return found;
}

/** The items of a comma-separated list. */
export function items(list: string): string[] {
  const cuts = [-1, ...outsideBrackets(mask(list).code, ",")];
  return cuts.map((cut, i) => list.slice(cut + 1, cuts[i + 1]).replace(/^ +| +$/g, ""));
}
