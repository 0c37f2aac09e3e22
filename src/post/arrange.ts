import { proposalsOf } from "../python/rule-info";
import type { SyntaxProblem } from "../python/syntax-problem";
import { type Listing, render } from "./listing";
import type { RepairLog } from "./repair-log";
import type { BlockError, BlockRule } from "./rule";
import { statements } from "./statements";
import type { SyntaxChecker } from "./syntax-checker";

const KINDS = [
  ["expected an indented block", "no-body"],
  ["unexpected indent", "indented"],
  ["unindent does not match", "unaligned"],
] as const;

/** Fits valid statements into blocks, one error at a time. True when the listing parses in the end. */
export async function arrangeBlocks(log: RepairLog, rules: BlockRule[], checker: SyntaxChecker): Promise<boolean> {
  const seen = new Set<string>();
  for (;;) {
    const { listing } = log;
    seen.add(render(listing));
    const problem = await checker.text(render(listing));
    if (!problem) return true;
    const error = blockErrorOf(listing, problem);
    const offers = [...proposalsOf(rules, (rule) => rule.arrange(error), log.notices)]
      .map(([rule, next]) => ({ rule, next, text: render(next) }))
      .filter(({ text }) => !seen.has(text));
    const problems = await checker.texts(offers.map(({ text }) => text));
    const scored = offers.map((offer, i) => ({ ...offer, reach: reach(offer.next, problems[i] ?? null) }));
    // Mending one fault can uncover another on the same line, so a new message counts as progress too.
    const here = reach(listing, problem);
    const better = scored.filter(
      ({ reach }, i) => reach > here || (reach === here && problems[i]?.message !== problem.message),
    );
    const first = better[0] ?? scored.at(-1);
    if (!first) return false;
    const best = better.reduce((a, b) => (b.rule === a.rule && b.reach > a.reach ? b : a), first);
    log.apply(best.rule, best.next, problem);
  }
}

function blockErrorOf(listing: Listing, problem: SyntaxProblem): BlockError {
  const all = statements(listing);
  let index = all.findIndex(({ end }) => end >= problem.span.line);
  // At the end of the text, CPython points at the last line that it read.
  const header = /^expected an indented block.* on line (\d+)/.exec(problem.message)?.[1];
  if (header) index = all.findIndex(({ start }) => start >= Number(header));
  if (index < 0) index = all.length;
  const kind = KINDS.find(([wording]) => problem.message.startsWith(wording))?.[1] ?? "other";
  return { listing, problem, kind, all, statement: all[index], previous: all[index - 1] };
}

/** The line of the paste that CPython gets to. */
function reach(listing: Listing, problem: SyntaxProblem | null): number {
  if (!problem) return Number.POSITIVE_INFINITY;
  return listing.slice(0, problem.span.line).findLast(({ origin }) => origin !== null)?.origin ?? 0;
}
