import type { MendRule } from "../../src/intake/rule";
import { splice } from "../../src/intake/scan";

export const missingQuote: MendRule = {
  name: "missing-quote",
  phase: "guess",
  title: "Close the string",
  summary: "A string must end with the same quote that it starts with.",
  example: 'print("hello)\n',
  mend({ text, code, message, at }) {
    const opening = /^\w{0,2}("""|'''|"|')/.exec(code.slice(at));
    if (!message.startsWith("unterminated") || !opening) return [];
    const quote = opening[1] ?? "";
    if (quote.length === 3) return [text + quote];
    const from = at + opening[0].length;
    const rest = (text.slice(from).split("\n")[0] ?? "").trimEnd();
    const inside = rest.replace(/[)\]},:;]{1,12}$/, "").length;
    const end = from + inside;
    const closed = Array.from({ length: rest.length - inside + 1 }, (_, i) => splice(text, end + i, quote));
    const wrongQuote = /["']$/.test(rest.slice(0, inside)) ? [splice(text, end - 1, quote, 1)] : [];
    // The quote that seems to open may be the end of a string: one with an apostrophe in it, or with no start.
    const apostrophe = text.replace(/'([^'"\n]*\w'\w[^"\n]*?)'(?!\w)/, '"$1"');
    const word = /(?<=[(=,[] ?)[^(=,["'\s][^(=,["'\n]{0,80}$/.exec(code.slice(0, from - 1));
    return [apostrophe, ...wrongQuote, ...(word && inside === 0 ? [splice(text, word.index, quote)] : []), ...closed];
  },
};
