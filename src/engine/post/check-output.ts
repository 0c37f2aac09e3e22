import { differenceOf } from "../../post/output-check";
import type { Block } from "../../post/snippet";
import type { Source } from "../../python/source";
import { words } from "../../python/table";
import type { Node } from "../../python/tree";
import type { OutputCheck } from "../result";
import { hasMadeUp, type PostReading, type PostTask, type Work } from "./task";
import { type Shown, transcribe } from "./transcript";

/** An error and a timing are no output to compare. */
const NOT_OUTPUT =
  /^\s*(?:Traceback \(|[\w.]*(?:Error|Exception|Warning)\b(?::|$)|(?:CPU times|Wall time):)|\bper loop\b/m;
/** Code that names one of these may well print something else on each run, or on each machine. */
const VARIES = new Set(
  words(`random rand randn randint urandom secrets uuid1 uuid4 now today utcnow time perf_counter timeit id hash getsizeof getcwd
  listdir environ getpid __file__ __version__ version version_info platform executable dis help dir empty Thread Pool`),
);

/** Compares what the post shows as results with what the code gives. */
export async function checkOutput(
  work: Work,
  reading: PostReading,
  results: Block[],
  task: PostTask,
  isPartial: boolean,
): Promise<OutputCheck[]> {
  const { source, snippet } = reading;
  const { context, outcome } = work.attempt;
  const elsewhere = new Set(context.project?.others);
  const statements = source.tree.children.filter(({ line }) => !elsewhere.has(line));
  const placed = results.flatMap((block) => {
    const above = block.after === null ? -1 : snippet.lineMap.indexOf(block.after) + 1;
    const isForTheEnd = block.purpose === "wanted" || elsewhere.has(above);
    const statement = isForTheEnd ? statements.at(-1) : statements.findLast(({ line }) => line <= above);
    return statement && !NOT_OUTPUT.test(block.text) ? [{ block, statement, isForTheEnd }] : [];
  });
  if (placed.length === 0 || outcome.limit) return [];

  const transcript = await transcribe(
    work,
    placed.map(({ statement }) => statement),
    task,
  );
  const excuse = isPartial ? "the post shows only a part of its data" : excuseFor(work, source);
  return placed.flatMap(({ block, statement, isForTheEnd }): OutputCheck[] => {
    const shown = transcript.get(statement);
    const candidates = shown ? candidatesOf(shown, statement, block, isForTheEnd ? outcome.stdout : "") : [];
    const differences = candidates.map((ours) => differenceOf(block.text, ours));
    const [first] = differences;
    if (first === undefined) return [];
    const check = { line: block.line, endLine: block.endLine, isWanted: block.purpose === "wanted" };
    if (!first || differences.includes(null)) return [{ ...check, difference: null }];
    return [{ ...check, difference: { line: block.line + first.at, theirs: first.theirs, ours: first.ours, excuse } }];
  });
}

/** What the author may have been looking at, the likeliest first. */
function candidatesOf(
  { before, printed, value, changed }: Shown,
  statement: Node,
  block: Block,
  stdout: string,
): string[] {
  const [repr = "", text = ""] = value;
  const own = [printed + repr, printed + text];
  const since = [stdout, ...own.map((output) => before + output)];
  // At a prompt, and in a comment, a result belongs to one statement. Under a script it is all that was printed.
  const isOfOneStatement = block.inComment || (block.line === (block.after ?? 0) + 1 && repr !== "");
  const visible = (isOfOneStatement ? [...own, ...since] : [...since, ...own]).filter((output) => output.trim());
  const isSaid = block.purpose === "output" || block.purpose === "wanted";
  const isOfVariable =
    changed.length > 0 && (isSaid || block.text.includes("\n") || statement.type === "expression_statement");
  return [...new Set([...visible, ...(isOfVariable ? changed : [])])];
}

function excuseFor(work: Work, source: Source): string | undefined {
  if (hasMadeUp(work)) return "some values are made up";
  const { values, files, stdin } = work.bench.pins;
  if (Object.keys(values).length > 0 || files.length > 0 || stdin !== null) return "it ran on your own values";
  const varying = source.all("identifier").find(({ text }) => VARIES.has(text));
  return varying && `\`${varying.text}\` can give something else each time, or on each machine`;
}
