import { type Line, withText } from "../../src/post/listing";
import type { TextRule } from "../../src/post/rule";
import { outsideBrackets } from "../../src/post/scan";
import { isBareValue, type Statement, statements } from "../../src/post/statements";

/** A read of `_`. In masked code, the inside of a string is underscores too, but stands between quotes. */
const READ = /(?<![\w."'])_(?![\w"'(]| *=[^=]| *,[\w, ]*(?:=| in )| +in )/;

export const lastResult: TextRule = {
  name: "last-result",
  phase: "finish",
  title: "Keep the last result in _",
  summary: "At a prompt, `_` is the last value that Python showed. A program has to assign it.",
  example: ">>> 20 + 1\n21\n>>> print(_ * 2)\n42\n",
  rewrite(listing, facts) {
    if (!listing.some(({ prompted }) => prompted)) return listing;
    const lines = [...listing];
    let shown: Statement | undefined;
    for (const statement of statements(listing)) {
      if (shown && READ.test(statement.code) && !facts.bound.has("_")) {
        const [first, last] = [shown.start, shown.end - 1];
        const isTuple = outsideBrackets(shown.code, ",").length > 0;
        const end = shown.code.trimEnd().length;
        const value = isTuple ? `(${shown.text.slice(0, end)})` : shown.text.slice(0, end);
        const texts = `(_ := ${value})${shown.text.slice(end)}`.split("\n");
        for (let at = first; at <= last; at++) lines[at] = withText(lines[at] as Line, texts[at - first] ?? "");
      }
      const isAnswered = listing[statement.end]?.aside === "output";
      if (listing[statement.start]?.prompted && isAnswered && isBareValue(statement)) shown = statement;
    }
    return lines;
  },
};
