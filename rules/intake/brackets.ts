import type { MendRule } from "../../src/intake/rule";
import { CLOSER, openBrackets, splice } from "../../src/intake/scan";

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
    if (!missing || message.startsWith("unterminated")) return [];
    return [splice(text, code.trimEnd().replace(/:$/, "").length, missing)];
  },
};
