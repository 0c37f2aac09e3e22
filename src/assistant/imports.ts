import type { Completion } from "../engine/complete";
import type { Rule } from "../engine/rule";
import { findSupply } from "../program/context";
import { errorOf, type Inquiry, reachedBy } from "./inquiry";
import { codeIn, nameImport, pickLibraryNames, retry } from "./prompts";
import { unknownNames } from "./uses";

const MAX_NAMES = 4;
const ROUNDS = 2;
/** A catch-all, or a module that does something just by being imported. */
const FORBIDDEN = /\b(mock|pytest_mock|antigravity|this|idlelib|turtledemo|test|__\w+__)\b/;

/** PCR-Chain's first half: pick out the simple names that come from libraries, then infer each one's full name. */
export async function askForImports(inquiry: Inquiry, start: Completion): Promise<Completion> {
  const [names, code] = [unknownNames(start.result), start.work?.bench.source.code];
  if (!names.length || !code) return start;
  const picked = new Set((await inquiry.ask(pickLibraryNames({ code, names }))).match(/[\p{L}\p{N}_]+/gu));
  let best = start;
  for (const name of names.filter((one) => picked.has(one)).slice(0, MAX_NAMES)) {
    let prompt = nameImport({ code, name });
    for (let round = 0; round < ROUNDS; round++) {
      const answer = await inquiry.ask(prompt);
      const next = await tryImport(inquiry, best, name, answer);
      if (typeof next !== "string") {
        best = next;
        break;
      }
      inquiry.refusals.push(next);
      prompt = retry(prompt, answer, next);
    }
  }
  return best;
}

/** The completion with the import, or why it is no better. Python is the judge: the import has to work for real. */
async function tryImport(
  inquiry: Inquiry,
  best: Completion,
  name: string,
  answer: string,
): Promise<Completion | string> {
  const statement = importOf(name, codeIn(answer));
  if (!statement) return `Answer with one import of \`${name}\`.`;
  if (FORBIDDEN.test(statement)) return "That module is not allowed.";
  const job = { program: statement, files: [], stdin: "", argv: [], timeLimitMs: 5000 };
  const { end, failure } = await inquiry.tools.runner.run(job, { signal: inquiry.signal });
  if (end !== "done") return failure ? `${failure.type}: ${failure.message}` : "The import does not finish.";
  const tools = inquiry.withRule(ruleFor(name, statement));
  const next = await inquiry.complete(tools);
  const used = next.work?.attempt.context.imports[name] === statement;
  const fits =
    next.result.verdict === "runs" ||
    (best.result.verdict === "stuck" && reachedBy(next.result) > reachedBy(best.result));
  if (!used || !fits) return `It does not fit the code. ${next.result.error ? errorOf(next.result) : ""}`.trim();
  inquiry.tools = tools;
  return next;
}

/** Written afresh from the names in the answer, so that nothing else in it is ever run. */
function importOf(name: string, answer: string): string | undefined {
  for (const [, from, list = ""] of answer.matchAll(/^(?:from (\w[\w.]*) )?import ([\w., ]+)/gm)) {
    for (const entry of list.split(",")) {
      const [, target, alias] = /^\s*([\w.]+)(?: as (\w+))?\s*$/.exec(entry) ?? [];
      if ((alias ?? target) === name)
        return `${from ? `from ${from} ` : ""}import ${target}${alias ? ` as ${alias}` : ""}`;
    }
  }
  return undefined;
}

function ruleFor(name: string, statement: string): Rule {
  return {
    name: "assistant-import",
    summary: "Imports a name from where the language model said that it comes.",
    example: "",
    *propose({ failure, context }) {
      if (failure.type !== "NameError" || failure.name !== name || findSupply(context, "name", name)) return;
      yield {
        context: { ...context, imports: { ...context.imports, [name]: statement } },
        title: `Added \`${statement}\``,
        reason: `Our own tables do not say where \`${name}\` comes from. The language model did, and the import works.`,
        trust: "real",
        subject: `name:${name}`,
        fills: true,
        byAssistant: true,
      };
    },
  };
}
