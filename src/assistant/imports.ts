import type { Completion } from "../engine/complete";
import { hasEffect } from "../libraries/effects";
import { readSource } from "../libraries/source";
import { programAlone } from "../program/program";
import { importLine, type WantedImport } from "../python/imports";
import { words } from "../python/table";
import { loadParser } from "../python/tree";
import { errorOf, type Inquiry, reachedBy } from "./inquiry";
import { codeIn, nameImport, pickLibraryNames, retry } from "./prompts";
import { unknownNames } from "./uses";

const MAX_NAMES = 4;
const ROUNDS = 2;
/** A catch-all, or a module that does something just by being imported. */
const FORBIDDEN = new Set(words("mock pytest_mock antigravity this idlelib turtledemo test"));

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
  const wanted = await importOf(name, codeIn(answer));
  if (!wanted) return `Answer with one import of \`${name}\`.`;
  const parts = [...wanted.module.split("."), wanted.member ?? ""];
  if (parts.some((part) => FORBIDDEN.has(part) || part.startsWith("__"))) return "That module is not allowed.";
  // The safety check knows such a function by its own name only.
  if (wanted.alias && hasEffect(parts.join("."))) return "That function is not allowed under another name.";
  const statement = importLine(wanted);
  const job = { ...programAlone(statement), timeLimitMs: 5000 };
  const { end, failure } = await inquiry.tools.runner.run(job, { signal: inquiry.signal });
  if (end !== "done") return failure ? `${failure.type}: ${failure.message}` : "The import does not finish.";
  const answers = { ...inquiry.answers, imports: [...inquiry.answers.imports, { name, statement }] };
  const next = await inquiry.complete(answers);
  const used = next.work?.attempt.context.imports[name] === statement;
  const fits =
    next.result.verdict === "runs" ||
    (best.result.verdict === "stuck" && reachedBy(next.result) > reachedBy(best.result));
  if (!used || !fits) return `It does not fit the code. ${next.result.error ? errorOf(next.result) : ""}`.trim();
  inquiry.answers = answers;
  return next;
}

/** Written afresh from the names in the answer, so that nothing else in it is ever run. */
async function importOf(name: string, answer: string): Promise<WantedImport | undefined> {
  const parse = await loadParser();
  const imports = answer.split("\n").flatMap((line) => readSource(line, parse).imports);
  const entry = imports.find(({ node, module }) => node?.text === name && !module.startsWith("."));
  return entry && { module: entry.module, member: entry.member, alias: entry.node?.field === "alias" ? name : null };
}
