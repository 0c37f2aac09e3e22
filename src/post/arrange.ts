import type { SyntaxProblem } from "../python/syntax-problem";
import { type Draft, render } from "./draft";
import type { History } from "./history";
import type { Judge } from "./judge";
import type { BlockRule, Misfit } from "./rule";
import { statements } from "./statements";

/** Fits valid statements into blocks, one error at a time. True when the draft parses in the end. */
export async function arrangeBlocks(history: History, rules: BlockRule[], judge: Judge): Promise<boolean> {
  const seen = new Set<string>();
  for (;;) {
    const { draft } = history;
    seen.add(render(draft));
    const problem = await judge.text(render(draft));
    if (!problem) return true;
    const misfit = misfitOf(draft, problem);
    const offers = rules
      .flatMap((rule) => rule.arrange(misfit).map((next) => ({ rule, next, text: render(next) })))
      .filter(({ text }) => !seen.has(text));
    const problems = await judge.texts(offers.map(({ text }) => text));
    const scored = offers.map((offer, i) => ({ ...offer, reach: reach(offer.next, problems[i] ?? null) }));
    // Mending one fault can uncover another on the same line, so a new message counts as progress too.
    const here = reach(draft, problem);
    const better = scored.filter(
      ({ reach }, i) => reach > here || (reach === here && problems[i]?.message !== problem.message),
    );
    const first = better[0] ?? scored.at(-1);
    if (!first) return false;
    const best = better.reduce((a, b) => (b.rule === a.rule && b.reach > a.reach ? b : a), first);
    history.apply(best.rule, best.next, problem);
  }
}

function misfitOf(draft: Draft, problem: SyntaxProblem): Misfit {
  const all = statements(draft);
  let index = all.findIndex(({ end }) => end >= problem.span.line);
  // At the end of the text, CPython points at the last line that it read.
  const header = /^expected an indented block.* on line (\d+)/.exec(problem.message)?.[1];
  if (header) index = all.findIndex(({ start }) => start >= Number(header));
  if (index < 0) index = all.length;
  return { draft, problem, all, statement: all[index], previous: all[index - 1] };
}

/** The line of the paste that CPython gets to. */
function reach(draft: Draft, problem: SyntaxProblem | null): number {
  if (!problem) return Number.POSITIVE_INFINITY;
  return draft.slice(0, problem.span.line).findLast(({ origin }) => origin !== null)?.origin ?? 0;
}
