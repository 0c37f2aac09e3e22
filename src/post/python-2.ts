import { applyEdits } from "../python/edits";
import { proposalsOf } from "../python/rule-info";
import { NO_MODULES, Source } from "../python/source";
import { loadParser } from "../python/tree";
import { render, withText } from "./listing";
import type { RepairLog } from "./repair-log";
import type { MeaningRule } from "./rule";
import { statements } from "./statements";
import { firstWord } from "./words";

/** In masked code: an f-string, `await`, `nonlocal`, a return annotation or an option of `print`. */
const PYTHON_3 = /(?<![\w"'])f["']|\b(?:await|nonlocal) |\) *-> |^print\(.*\bsep=/;

/** It needed a repair that only Python 2 needs, and it is not Python 3 with a slip or with an old line beside its new form. */
export function isPlainlyPython2(log: RepairLog): boolean {
  if (!log.rules.some(({ showsPython2 }) => showsPython2)) return false;
  const isPrint = ({ code }: { code: string }) => firstWord(code) === "print";
  const prints = statements(log.pasted).filter(isPrint);
  const calls = prints.filter(({ code }) => code.startsWith("print("));
  return calls.length <= prints.length / 2 && !statements(log.listing).some(({ code }) => PYTHON_3.test(code));
}

/** Edits the parsed code, rule by rule, so that it does in Python 3 what it did in Python 2. */
export async function keepMeaning(log: RepairLog, rules: MeaningRule[]): Promise<void> {
  const parse = await loadParser();
  let source: Source | undefined;
  const edited = (rule: MeaningRule) => {
    const code = render(log.listing);
    if (source?.code !== code) source = new Source(code, parse(code), NO_MODULES);
    return [applyEdits(code, rule.edit(source)).split("\n")];
  };
  for (const [rule, texts] of proposalsOf(rules, edited, log.notices)) {
    if (texts.length !== log.listing.length) continue;
    log.apply(
      rule,
      log.listing.map((line, i) => (line.aside ? line : withText(line, texts[i] ?? ""))),
      null,
    );
  }
}
