import { indentOf, isBlank, type Line, setAside } from "../../src/post/listing";
import type { TextRule } from "../../src/post/rule";
import { statements } from "../../src/post/statements";

const START =
  /^(?:Traceback \((?:most recent|innermost)|File ".*", line \d|\w+ +Traceback \(most|-+> *\d+ +\S|<ipython-input|Cell In ?\[)/;
const FRAME = /^\s*(?:File |-+>|\d+ |\.\.\.|[~^]+$|<ipython|Cell In|\S+ in \S+\()/;
const LAST = /^\s*[\w.]*(?:Error|Exception|Warning|Exit|Interrupt|Iteration|Exist|\.error)\b(?::|\s*$)/;

export const traceback: TextRule = {
  name: "traceback",
  phase: "unwrap",
  title: "Set the traceback aside",
  summary: "A traceback quotes lines of code, but it is the author's output and must not run.",
  example:
    'print(len("ab"))\nTraceback (most recent call last):\n  File "a.py", line 2, in <module>\n    main()\nKeyError: 1\n',
  rewrite(listing) {
    const lines = [...listing];
    let done = 0;
    for (const { start, text, indent } of statements(listing)) {
      if (start < done || !START.test(text.slice(0, 300))) continue;
      for (done = start; done < lines.length; done++) {
        const line = lines[done] as Line;
        const isLast = done > start && LAST.test(line.text);
        const isQuoted = indentOf(line.text).length > indent.length && !isBlank(lines[done - 1]);
        if (done > start && !isLast && !isQuoted && !isBlank(line) && !FRAME.test(line.text.slice(0, 300))) break;
        lines[done] = setAside(line, "output");
        if (isLast) break;
      }
    }
    return lines;
  },
};
