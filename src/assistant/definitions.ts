import { ended } from "../engine/attempt";
import type { Completion } from "../engine/complete";
import type { Answers } from "../engine/result";
import { whyDropped } from "../engine/search";
import { namesAPath } from "../libraries/effects";
import { readSource } from "../libraries/source";
import type { Source } from "../python/source";
import { field, loadParser } from "../python/tree";
import { givenBy } from "../values/constraint";
import { patchFor } from "./answers";
import { errorOf, type Inquiry, reachedBy } from "./inquiry";
import { isSpeltOut, plainValue } from "./plain-value";
import { codeIn, defineName, type Prompt, retry } from "./prompts";

const ROUNDS = 5;

type Definition = Answers["values"][number];

/**
 * SelfPiCo's loop: ask for a definition, run it, and send the error back. Where no answer gets further, the
 * completion stays as it was, with the type model's value.
 */
export async function askForDefinitions(inquiry: Inquiry, start: Completion): Promise<Completion> {
  let best = start;
  let asking: { name: string; prompt: Prompt } | undefined;
  const seen = new Set<string>();
  for (let round = 0; round < ROUNDS && best.work && best.result.verdict === "stuck"; round++) {
    const { bench, attempt } = best.work;
    const name = asking?.name ?? blamedName(best);
    if (!name) break;
    const prompt = asking?.prompt ?? defineName({ code: bench.source.code, name, error: errorOf(best.result) });
    const answer = await inquiry.ask(prompt);
    // A model that repeats itself will go on doing so.
    if (seen.has(answer)) break;
    seen.add(answer);

    const definition = await read(inquiry, answer, name, bench.source);
    let problem = typeof definition === "string" ? definition : "";
    if (typeof definition !== "string") {
      const answers = { ...inquiry.answers, values: [...inquiry.answers.values, definition] };
      const next = await inquiry.complete(answers);
      const { verdict, standIns } = next.result;
      const kept = standIns.some((one) => one.name === name && one.code === definition.code);
      if (kept && (verdict === "runs" || (verdict === "stuck" && reachedBy(next.result) > reachedBy(best.result)))) {
        [best, asking, inquiry.answers] = [next, undefined, answers];
        continue;
      }
      const trial = await bench.run(patchFor(definition, { source: bench.source, context: attempt.context }).context);
      problem = ended(trial) && !trial.danger ? "It skips too much of the code." : whyDropped(trial);
    }
    inquiry.refusals.push(problem);
    asking = { name, prompt: retry(prompt, answer, problem) };
  }
  return best;
}

/** The made-up name that the failure comes from. */
function blamedName({ work }: Completion): string | undefined {
  const failure = work?.attempt.outcome.failure;
  if (!work || !failure) return undefined;
  if (failure.fault.kind === "name") return failure.fault.name;
  const { incident } = work.bench.situation(work.attempt, failure);
  const supplies = [...incident.suspects(), ...incident.suspects("value")].map(({ supply }) => supply);
  return supplies.find((supply) => supply.role === "name" && !givenBy(supply) && !supply.above)?.name;
}

/** The answer's value for the name, or why it cannot be used. */
async function read(inquiry: Inquiry, answer: string, name: string, snippet: Source): Promise<Definition | string> {
  const text = codeIn(answer);
  const source = readSource(text, await loadParser());
  const assignment = source.all("assignment").find((one) => field(one, "left")?.text === name);
  const value = field(assignment, "right");
  if (!value || value.type === "assignment") return `Answer with one assignment to \`${name}\`.`;
  const [problem] = await inquiry.tools.runner.parse([`${name} = ${value.text}`]);
  if (problem) return `${problem.type}: ${problem.message}`;
  if (namesAPath(snippet, snippet.freeReads(name)) && !isSpeltOut(value))
    return "The value becomes part of a path, so write each text in it as one plain literal.";
  const imports = plainValue(value, source);
  if (typeof imports === "string") return imports;
  for (const [root, statement] of Object.entries(imports)) {
    // The snippet may mean something else by the name.
    if (snippet.scopes.global(root)?.bindings.length && !snippet.code.includes(statement))
      return `Do not use \`${root}\`.`;
  }
  return { name, code: value.text, imports };
}
