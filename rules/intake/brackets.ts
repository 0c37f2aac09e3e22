import type { MendRule } from "../../src/post/rule";
import { CLOSER, openBrackets, splice } from "../../src/post/scan";
import { isHeader } from "../../src/post/statements";

export const brackets: MendRule = {
  name: "brackets",
  phase: "guess",
  title: "Balance the brackets",
  summary: "Every bracket that opens must be closed by one of its own kind.",
  example: "sizes = [len(w) for w in ('ab', 'cde')\nprint(max(sizes))\n",
  mend({ text, code, message, at }) {
    const closers = (offset: number) => openBrackets(code, offset).map((i) => CLOSER[code.charAt(i)] ?? "");
    if (message.startsWith("unmatched")) return [splice(text, at, "", 1)];
    if (message.includes("does not match opening")) {
      const wanted = closers(at).at(-1) ?? "";
      return [splice(text, at, wanted), splice(text, at, wanted, 1), splice(text, at, "", 1)];
    }
    const missing = closers(code.length).reverse().join("");
    if (!missing || /["']_+$/m.test(code)) return [];
    const end = code.trimEnd().length - (isHeader({ text, code }) ? 1 : 0);
    const opened = openBrackets(code)[0] ?? 0;
    // Where the end of the statement will not do, as in `a[i = 1`, try before each operator.
    const earlier = [...code.matchAll(/ (?:[-+*/]?=|as|in|for|if) |:/g)]
      .filter(({ index }) => index > opened)
      .slice(0, 8);
    return [end, ...earlier.map(({ index }) => index)].map((offset) => splice(text, offset, missing));
  },
};
