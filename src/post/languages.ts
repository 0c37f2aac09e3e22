import type { Listing } from "./listing";
import { head, looksLikeCode, looksLikeProse, looksLikeShell } from "./looks";
import { mask } from "./scan";
import { statements } from "./statements";
import { endsIn, wordsOf } from "./words";

/** Lines that give a language away. */
const SIGNS: Record<string, RegExp> = {
  SQL: /^(?:select\b.*(?:\bfrom\b|,$)|insert into|update \S+ set|delete from|(?:create|alter|drop) (?:table|index|view|database)|(?:group|order) by|(?:left|inner) join|where\s.*(?:[=<>]|\bin\b))|^(?:select|from)\s+[\w"*.]+;?$/i,
  JavaScript:
    /^(?:const|let|var) [\w{[]|\bfunction\b[\w ]*\(|\) *=> *[{(\w]|\bconsole\.log\(|\bdocument\.\w|[\w)] [=!]== |^export (?:default|const)|^import .* from ["']/,
  Java: /^(?:public|private|protected) [\w<]|\bSystem\.out\.|^import java|^package [\w.]+;|^(?:String|int|[A-Z]\w+<.*>)(?:\[\])? \w+ = new |^(?:String|\w+\[\]) \w+ =/,
  "C or C++":
    /^#include *[<"]|^#define |\bstd::|^(?:static |unsigned )*(?:int|void|char|double|\w+_t) \*?\w+ *[(=;]|^printf\(/,
  "HTML or XML": /^<(?:!doctype|\?xml|\/\w+>|(?:html|head|body|div|span|script|table|form|ul|li|p|a|h\d)\b)/i,
  "a template": /\{%.*%\}|^\{\{.*\}\}/,
  PHP: /^<\?php|^\$\w+ *= /,
  "a configuration file": /^\[[\w.:-]+\]$|^(?:FROM \S+:|RUN |WORKDIR )/,
  "an error message": /^Traceback \(most recent|^File ".*", line \d|^[\w.]+(?:Error|Exception): /,
};
const SURELY_PYTHON =
  /^(?:(?:async )?def |(?:class|for|while|with|if|elif|try|except)\b.*:$|import [\w., ]+$|from \S+ import |print\(.*[^;]$)/;
const MAYBE_PYTHON = /^(?![A-Z_]+=)(?!.*;$).*(?:\w\(|\w\[|[\w\]] *[-+*/]?=[^=]|^return\b|^raise\b|^assert\b| [!=]= )/;

/** What the paste looks like, when too little Python is left of it once the rest has been set aside. */
export function languageOf(paste: string, listing: Listing): string | null {
  if (!listing.some((line) => line.aside && !line.hidden)) return null;
  if (/^#!.*\b(?:ba|z)?sh\b/.test(paste)) return "a shell script";
  const kept = statements(listing);
  if (kept.some((statement) => listing[statement.start]?.prompted || SURELY_PYTHON.test(head(statement)))) return null;

  // Beside printed data, even `df + 1` is code.
  if (
    kept.some(({ code }) => wordsOf(code).length > 1) &&
    listing.some(({ block, aside }) => block && aside === "output")
  )
    return null;

  const lines = paste.split("\n").map((line) => line.trim().slice(0, 300));
  const counts = Object.entries(SIGNS).map(([name, sign]) => ({
    name,
    count: lines.filter((l) => sign.test(l)).length,
  }));
  counts.push({ name: "shell commands", count: lines.filter((line) => looksLikeShell(mask(line))).length });
  const best = counts.reduce((a, b) => (b.count > a.count ? b : a));

  const likely = kept.filter(
    (statement) =>
      MAYBE_PYTHON.test(head(statement)) && !Object.values(SIGNS).some((sign) => sign.test(head(statement))),
  );
  const braces = lines.filter((line) => endsIn(line, ";{")).length;
  const inBraces = best.count > 0 && braces > 2 * likely.length;
  if (likely.length > 0 && !inBraces) return null;
  if (best.count > 0) return best.name;
  if (braces > 1) return "a language with braces and semicolons";
  if (lines.some((line) => looksLikeCode(mask(line)))) return null;
  return lines.some((line) => looksLikeProse(mask(line))) ? "prose" : "plain text or a program's output";
}
