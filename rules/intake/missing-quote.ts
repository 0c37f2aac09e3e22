import type { MendRule } from "../../src/post/rule";
import { splice } from "../../src/post/scan";
import { endsIn } from "../../src/post/words";

const UNCLOSED = /("""|''')[_\n]*$|(["'])_*(?=\n|$)/g;
const MAX_QUOTES = 24;

export const missingQuote: MendRule = {
  name: "missing-quote",
  phase: "guess",
  title: "Add the missing quote",
  summary: "A string starts and ends with the same quote.",
  example: 'print("hello)\n',
  mend({ text, code }) {
    const opens = (at: number, quote: string) => code.slice(0, at).split(quote).length % 2 === 1;
    const unclosed = [...code.matchAll(UNCLOSED)].find((match) => opens(match.index, match[1] ?? match[2] ?? ""));
    if (!unclosed) return [];
    if (unclosed[1]) return [text + unclosed[1]];
    const quote = unclosed[2] ?? "";
    const from = unclosed.index + 1;
    const rest = text.slice(from, unclosed.index + unclosed[0].length).trimEnd();
    const inside = rest.replace(/[)\]},:;]{1,12}$/, "");
    const end = from + inside.length;
    const atEnd = Array.from({ length: rest.length - inside.length + 1 }, (_, i) => splice(text, end + i, quote));
    const apostrophe = text.replace(/'([^'"\n]*\w'\w[^"\n]*?)'(?!\w)/, '"$1"');
    const wrongQuote = endsIn(inside, `"'`) ? [splice(text, end - 1, quote, 1)] : [];
    const lineStart = text.lastIndexOf("\n", unclosed.index) + 1;
    const quotes = [...text.slice(lineStart, from).matchAll(new RegExp(quote, "g"))].slice(-MAX_QUOTES);
    const partners = quotes.flatMap(({ index }) => partnersOf(text, lineStart + index, quote));
    // The string runs to the end of the line, unless its quote follows a word or more arguments follow it.
    const endsEarly = /\w\w/.test(text.slice(from - 3, from - 1)) || quotes.length > 1 || /, *(?:\w+=|[{[])/.test(rest);
    return [apostrophe, ...wrongQuote, ...(endsEarly ? [...partners, ...atEnd] : [...atEnd, ...partners])];
  },
};

/** One missing quote turns all the later ones inside out, so any of them may be the one without a partner. */
function partnersOf(text: string, at: number, quote: string): string[] {
  const after = /^[^"'\n]*?[^\s"'](?=[,)\]}:]| [+%] )/.exec(text.slice(at + 1, at + 200));
  const before = /(?<=[(=,[{:+] ?)[^(=,[{:+"'\s][^(=,[{:+"'\n]*$/.exec(text.slice(Math.max(at - 200, 0), at));
  const looksOpening =
    /[(=,[{:+\s][a-z]?$/.test(text.slice(Math.max(at - 2, 0), at)) && !endsIn(text.charAt(at + 1), ",)]");
  if (looksOpening) return after ? [splice(text, at + 1 + after[0].length, quote)] : [];
  return before ? [splice(text, at - before[0].length, quote)] : [];
}
