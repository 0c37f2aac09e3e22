import { readSource } from "../../libraries/source";
import { echoOf } from "../../post/data/echo";
import { readLiteral } from "../../post/data/literal";
import { differenceOf } from "../../post/output-check";
import { attemptOf } from "../../post/set-up";
import type { Aside, Block, Snippet } from "../../post/snippet";
import type { Answer, Lines, Thread } from "../../post/thread";
import { programOf } from "../../program/program";
import type { Node } from "../../python/tree";
import { snippetFrames } from "../failure";
import type { Alternative, Result } from "../result";
import { completePost } from "./complete-post";
import { outside } from "./post-fields";
import { type Completion, hasMadeUp, hasTime, type PostTask, quietly } from "./task";
import { transcribe } from "./transcript";

type Done = Required<Completion>;

const holds = ({ line, endLine }: Lines, at: number | null | undefined) => Boolean(at && line <= at && at <= endLine);
/** How many of the question's statements may fail, and be left out, for one answer. */
const MAX_BROKEN = 3;

/** Runs each answer afresh on the question's set-up. Null when the paste turns out to hold no answers in Python. */
export async function completeThread(thread: Thread, task: PostTask): Promise<Done | null> {
  const chosen = task.options.pins?.part;
  const runs: { alternative: Alternative; done: Done }[] = [];
  const notices: string[] = [];
  const completeLines = async (isRead: (line: number) => boolean) => {
    const snippet = await read(task, isRead);
    return snippet && completePost(snippet, task);
  };
  const isWhole = thread.isOneProgram && !thread.answers[(chosen ?? 0) - 1];
  const whole = isWhole ? await completeLines(() => true) : null;
  const quiet = quietly(task);
  // The chosen answer goes first, so that it is never one of those for which no time is left.
  const order = [...thread.answers.entries()].sort(([a], [b]) => Number(b + 1 === chosen) - Number(a + 1 === chosen));
  for (const [i, answer] of order) {
    if (!hasTime(quiet)) notices.push(`${answer.label} was not run: the time for this paste ran out.`);
    const run = hasTime(quiet) && (await completeAnswer(thread, answer, quiet));
    if (run) runs.push({ done: run.done, alternative: { ...run.alternative, part: i + 1 } });
  }
  task.spentMs = quiet.spentMs;
  runs.sort((a, b) => a.alternative.part - b.alternative.part);

  const picked = runs.find(({ alternative }) => alternative.part === chosen);
  const isQuestion = !picked && !isWhole && (chosen === 0 || (runs.length === 0 && thread.furniture.length > 0));
  const other = isQuestion ? await completeLines((line) => holds(thread.question, line)) : whole;
  const main = other ? undefined : (picked ?? runs.find(({ done }) => done.result.verdict === "runs") ?? runs[0]);
  const done = other ?? main?.done;
  if (!done) return null;

  const isShown = (answer: Answer, i: number) =>
    isWhole || i + 1 === main?.alternative.part || holds(thread.question, answer.line);
  const asides: Aside[] = [
    ...thread.furniture.map((lines): Aside => ({ ...lines, kind: "prose" })),
    ...thread.answers.flatMap((answer, i): Aside[] =>
      isShown(answer, i) ? [] : [{ line: answer.line, endLine: answer.endLine, kind: "answer" }],
    ),
  ];
  const result: Result = {
    ...done.result,
    asides: [...done.result.asides.flatMap((aside) => outside(aside, asides)), ...asides],
    alternatives: grouped(runs),
    part: main?.alternative.part ?? (isWhole ? undefined : 0),
    notices: [...done.result.notices, ...notices],
    ms: Math.round(task.spentMs),
  };
  return { ...done, result };
}

async function read({ tools, paste }: PostTask, isRead: (line: number) => boolean): Promise<Snippet | null> {
  const intake = await tools.takeIn(paste, (sources) => tools.runner.parse(sources), isRead);
  return intake.kind === "python" ? intake.snippet : null;
}

async function completeAnswer(
  { question, answers }: Thread,
  answer: Answer,
  task: PostTask,
): Promise<{ done: Done; alternative: Omit<Alternative, "part"> } | null> {
  const whole = await read(task, (line) => holds(question, line) || holds(answer, line));
  if (!whole) return null;
  const source = readSource(whole.code, task.parse);
  const pasted = ({ line }: Node) => whole.lineMap.slice(0, line).findLast((one) => one !== null);
  const isAsked = (statement: Node) => !holds(answer, pasted(statement));
  // "Answer:" may as well stand above the answer to a puzzle.
  const isValue = ({ text }: Node) => readLiteral(text) !== null;
  if (source.tree.children.every((statement) => isAsked(statement) || isValue(statement))) return null;

  const isParted = (statement: Node, above = source.tree.children[source.tree.children.indexOf(statement) - 1]) =>
    whole.asides.some(({ line }) => line > (above ? (pasted(above) ?? 0) : 0) && line < (pasted(statement) ?? 0));
  // An answer reaches what the question's files define through an import, which no slice follows.
  const mayBeImported = ({ type, children }: Node) =>
    whole.headings.length > 0 && (type.includes("definition") || children[0]?.type === "assignment");
  const isFirstAnswer = holds(question, answers[0]?.line);
  const leftOut = attemptOf(source, isAsked, isParted, isFirstAnswer).filter((statement) => !mayBeImported(statement));
  let done = await completePost(asSetUp(whole, leftOut, answer), task);
  for (let broken = 0; broken < MAX_BROKEN && hasTime(task); broken++) {
    const line = snippetFrames(done.work.attempt.outcome.failure)[0]?.span.line ?? 0;
    const failed = source.tree.children.find((statement) => holds(statement, line));
    if (done.result.verdict === "runs" || !failed || !isAsked(failed)) break;
    leftOut.push(failed);
    done = await completePost(asSetUp(whole, leftOut, answer), task);
  }

  const { result, work } = done;
  const own = work.bench.source.tree.children.filter((statement) => !isAsked(statement));
  const lines = work.attempt.rendered.lineMap;
  return {
    done,
    alternative: {
      ...programOf(result),
      label: answer.label,
      verdict: result.verdict,
      stdout: result.run?.stdout ?? "",
      shown: await resultOf(done, own, task),
      error: result.error && `${result.error.type}: ${result.error.message}`,
      isMadeUp: hasMadeUp(work),
      isExpected: expectedIn(result),
      startsAt: work.attempt.rendered.shift === 0 ? lines.indexOf(own[0]?.line ?? 0) + 1 : 0,
      agreesWith: null,
    },
  };
}

/** Turns the question's own attempt into comments, as a step of its own. What it printed goes with it. */
function asSetUp(snippet: Snippet, leftOut: Node[], answer: Answer): Snippet {
  if (leftOut.length === 0) return snippet;
  const isOut = (line: number) => leftOut.some((statement) => holds(statement, line));
  const code = snippet.code
    .split("\n")
    .map((text, i) => (isOut(i + 1) ? `# ${text}` : text))
    .join("\n");
  const asides = leftOut.flatMap(({ line, endLine }): Aside[] => {
    const lines = snippet.lineMap.slice(line - 1, endLine).filter((one) => one !== null);
    return lines[0] ? [{ line: lines[0], endLine: lines.at(-1) ?? lines[0], kind: "attempt" }] : [];
  });
  const repair = {
    rule: "question-set-up",
    title: "Kept only the question's set-up",
    reason: `${answer.label} runs afresh on the question's data. The rest of the question's code is its own attempt, and does not run.`,
    problem: null,
    before: snippet.code,
    after: code,
  };
  // `df` above its table no longer runs, but still says whose table that is.
  const looks = leftOut.filter((_, i) => leftOut.slice(0, i + 1).every(echoOf));
  const blocks = snippet.blocks.flatMap((block): Block[] => {
    const isUnder = ({ endLine }: Node) => snippet.lineMap[endLine - 1] === block.after;
    if (!leftOut.some(isUnder) || (block.purpose !== "output" && block.label !== "")) return [block];
    const [name] = looks.filter(isUnder).flatMap((statement) => echoOf(statement)?.name.text ?? []);
    return name ? [{ ...block, label: `\`${name}\``, purpose: "other" }] : [];
  });
  return { ...snippet, code, blocks, asides: [...snippet.asides, ...asides], repairs: [...snippet.repairs, repair] };
}

/** What an answer printed, or else its last value, or else the variable that it left its result in. */
async function resultOf({ result, work }: Done, own: Node[], task: PostTask): Promise<string> {
  const last = own.at(-1);
  if (result.verdict !== "runs" || !last) return result.run?.stdout.trimEnd() ?? "";
  const shown = (await transcribe(work, [last], task)).get(last);
  const visible = shown ? shown.before + shown.printed + (shown.value[0] ?? "") : (result.run?.stdout ?? "");
  return visible.trimEnd() || (shown?.changed[0] ?? "");
}

function expectedIn({ outputChecks = [] }: Result): boolean | null {
  const wanted = outputChecks.filter(({ isWanted, difference }) => isWanted && !difference?.excuse);
  return wanted.length === 0 ? null : wanted.some(({ difference }) => !difference);
}

/** Points each answer at the first that gives the same result. One that was given other values than the first is left out. */
function grouped(runs: { alternative: Alternative; done: Done }[]): Alternative[] {
  const showing = runs.filter(({ alternative }) => alternative.verdict === "runs" && alternative.shown);
  const values = showing[0]?.done.work.attempt.rendered.code;
  const isAlike = ({ work }: Done) =>
    [...work.attempt.rendered.code].every(([id, code]) => (values?.get(id) ?? code) === code);
  const comparable = showing.filter(({ done }) => isAlike(done)).map(({ alternative }) => alternative);
  return runs.map(({ alternative: one }) => {
    const first = comparable.includes(one)
      ? comparable.find(({ shown }) => !differenceOf(shown, one.shown))
      : undefined;
    return { ...one, agreesWith: first?.part ?? null };
  });
}
