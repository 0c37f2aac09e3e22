import type { MendRule } from "../../src/post/rule";
import { items, mask, outsideBrackets, replaceCode } from "../../src/post/scan";

const PRINT = /(?<=^|[:;] {0,8})print\b(?! *[=.,)])([^;]*[^;\s])?/;

export const printStatement: MendRule = {
  name: "print-statement",
  phase: "translate",
  showsPython2: true,
  title: "Call print as a function",
  summary:
    "In Python 2 `print` was a statement. Python 3 needs brackets, `end=` for a trailing comma and `file=` for `>>`.",
  example: "print 'total:', 3\n",
  misreads: ({ code }, { python2 }) =>
    /^print *>>/.test(code) || (python2 && /^print\b(?! *[=.,])/.test(code) && !isCall(code.slice(5))),
  mend: (statement) => [
    replaceCode(statement, PRINT, (all, rest = "") => (isCall(mask(rest).code) ? all : `print(${printed(rest)})`)),
  ],
};

/** The brackets enclose everything, or are still open. */
function isCall(code: string): boolean {
  const rest = code.trim();
  return (
    rest.startsWith("(") &&
    [..."%,.+*["].every((sign) => outsideBrackets(rest, sign).length === 0) &&
    !rest.includes(")[")
  );
}

function printed(rest: string): string {
  const parts = items(rest);
  const file = parts[0]?.startsWith(">>") ? parts.shift()?.slice(2).trim() : null;
  if (parts.length > 1 && parts.at(-1) === "") parts.splice(-1, 1, 'end=" "');
  if (file) parts.push(`file=${file}`);
  return parts.join(", ");
}
