import { indentOf, isBlank, type Line, setAside } from "../../src/post/listing";
import { looksLikeCode } from "../../src/post/looks";
import { ownFramesAbove } from "../../src/post/posted-error";
import type { TextRule } from "../../src/post/rule";
import { statements } from "../../src/post/statements";

const START =
  /^(?:Traceback \((?:most recent|innermost)|File ".*", line \d|\w+ +Traceback \(most|-+> *\d+ +\S|<ipython-input|Cell In ?\[)/;
const FRAME = /^\s*(?:File |-+>|\d+ |\.\.\.|[~^]+$|<ipython|Cell In|\S+ in \S+\()/;
const LAST = /^\s*[\w.]*(?:Error|Exception|Warning|Exit|Interrupt|Iteration|Exist|\.error)\b(?::|\s*$)/;

/** `KeyError: 'age'` parses, as a name with an annotation. */
const isLoneError = (text: string) => /^\w+Error: *[^=\n]+$/.test(text.slice(0, 300).trim());

/** Where there is no other code, the last line of the author's own that the traceback quotes is the code. */
function withQuotedLine(lines: Line[], last: number): Line[] {
  const frames = ownFramesAbove(
    lines.map(({ text }) => text),
    last + 1,
  );
  const quoted = frames.findLast((frame) => frame.quoted)?.quoted;
  if (!quoted) return lines;
  return lines.with(quoted.line - 1, { text: quoted.text, origin: lines[quoted.line - 1]?.origin ?? null });
}

export const traceback: TextRule = {
  name: "traceback",
  phase: "unwrap",
  title: "Set the traceback aside",
  summary:
    "A traceback quotes lines of code, but it is the author's output and must not run. Only where there is no other code does its last line run.",
  example:
    'print(len("ab"))\nTraceback (most recent call last):\n  File "a.py", line 2, in <module>\n    main()\nKeyError: 1\n',
  misreads: ({ text }) => isLoneError(text),
  rewrite(listing) {
    const lines = [...listing];
    let done = 0;
    for (const { start, text, indent } of statements(listing)) {
      if (start >= done && !indent && isLoneError(text)) lines[start] = setAside(lines[start] as Line, "output");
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
    return done && !statements(lines).some(looksLikeCode) ? withQuotedLine(lines, done) : lines;
  },
};
