import { isBuiltin, modulesNamed } from "../../libraries/imports";
import { hasMember } from "../../libraries/members";
import { readSource } from "../../libraries/source";
import { authorOutputOf } from "../../post/blocks";
import { bindData } from "../../post/data/bind";
import type { Datum } from "../../post/data/datum";
import type { Known } from "../../post/data/lack";
import type { ValueReading } from "../../post/data/readings";
import { moduleOf, type Project, projectOf } from "../../post/files";
import type { Aside, Block, Snippet } from "../../post/snippet";
import { withoutSkipped } from "../carry-on";
import { NO_PINS, type Pins, type Result } from "../result";
import { checkOutput } from "./check-output";
import { givenData, givenFiles, givenMain, subjectOf } from "./given";
import { withOldDivision } from "./old-division";
import { describeChecks, describeData, linesNamed } from "./sentences";
import { type Completion, type Given, hasTime, quietly, type Reading, type Task } from "./task";

type Done = Required<Completion>;

/** The post's data, each with the reading that is taken of it. */
type Choice = { datum: Datum; value?: ValueReading }[];

const KNOWN: Known = { isProvided: (name) => isBuiltin(name) || modulesNamed(name).length > 0, hasMember };
/** Each translated `/` can let the run reach further ones. */
const DIVISION_ROUNDS = 3;
const MAX_CHOICES = 8;

/** Completes a snippet with all that its post gives: its files, its data and its meaning. Then checks the post's output. */
export async function completePost(whole: Snippet, task: Task): Promise<Done> {
  const skip = task.options.pins?.skip ?? [];
  const snippet = skip.length > 0 ? withoutSkipped(whole, task.parse(whole.code), skip) : whole;
  let done = await completeWithData(snippet, task);
  for (let round = 0, current = snippet; round < DIVISION_ROUNDS && hasTime(task); round++) {
    const next = await withOldDivision(done.work, current, task);
    if (next.code === current.code) {
      return { ...done, result: { ...done.result, notices: [...new Set([...done.result.notices, ...next.notices])] } };
    }
    [done, current] = [await completeWithData(next, task), next];
  }
  return done;
}

async function completeWithData(snippet: Snippet, task: Task): Promise<Done> {
  const pins = task.options.pins ?? NO_PINS;
  const source = readSource(snippet.code, task.parse);
  const project = projectOf(snippet, source, pins.entry);
  const imported = project?.modules.filter((file) => file !== project.entry) ?? [];
  source.modules = imported.map(({ path, lines }) => ({ name: moduleOf(path), lines }));
  const bound = task.options.strict ? { data: [], results: [] } : bindData(snippet, source, KNOWN);
  const data = await usable(
    bound.data.filter((datum) => !isPinned(datum, pins)),
    task,
  );
  const hasMain = [...(project?.modules ?? []), ...pins.files].some(({ path }) => path.startsWith("main/"));
  const lacksMain =
    !hasMain && !task.options.strict && source.imports.some(({ module }) => module.split(".")[0] === "main");
  const fixed: Given[] = [
    ...(project ? [givenFiles(project, source, task.parse)] : []),
    ...(lacksMain ? [givenMain(source)] : []),
  ];

  const attempt = async (choice: Choice, within: Task): Promise<Done> => {
    const given = [...fixed, ...choice.map(({ datum, value }) => givenData(datum, value, source))];
    const reading: Reading = { snippet, source, given };
    const done = await task.complete(reading, { ...within, spentMs: task.spentMs });
    task.spentMs = done.result.ms;
    const used = choice.map(({ datum }) => datum);
    const outputChecks = await checkOutput(
      done.work,
      reading,
      bound.results,
      task,
      used.some(({ isPart }) => isPart),
    );
    const result = { ...done.result, outputChecks, ms: Math.round(task.spentMs) };
    return { ...done, result: withFiles(withData(result, snippet, used, bound.data), project, snippet) };
  };

  const [likeliest = [], ...others] = choicesOf(data);
  const first = await attempt(likeliest, task);
  // Where the post shows an error, a failure on its data is the point, and no other reading may hide it.
  const showsError = bound.results.some(({ text }) => text.includes(`${first.result.error?.type}:`));
  for (const choice of isSettled(first.result) || showsError ? [] : others) {
    if (!hasTime(task)) break;
    const other = await attempt(choice, quietly(task));
    const isFarFetched = choice.some(({ value }) => value?.isFarFetched);
    const isBorneOut =
      isSettled(other.result) &&
      (other.result.outputChecks?.length || (!isFarFetched && first.result.verdict !== "runs"));
    if (isBorneOut) return other;
  }
  const doubtful = data.filter(({ isSure, isPart }) => !isSure || isPart);
  if (first.result.verdict === "runs" || showsError || doubtful.length === 0 || !hasTime(task)) return first;

  const without = await attempt(
    likeliest.filter(({ datum }) => !doubtful.includes(datum)),
    quietly(task),
  );
  if (without.result.verdict !== "runs") return first;
  const notices = doubtful.map((datum) => {
    const why = datum.isPart ? "shows only a part of" : "may not be";
    return `The ${datum.noun} on ${linesNamed(datum.block)} ${why} ${subjectOf(datum)}. The code fails on it (${first.result.error?.type ?? "a limit"}), so it ran on made-up data instead.`;
  });
  return { ...without, result: { ...without.result, notices: [...without.result.notices, ...notices] } };
}

const isSettled = ({ verdict, outputChecks = [] }: Result) =>
  verdict === "runs" &&
  outputChecks.every(({ difference, isWanted }) => !difference || (isWanted && difference.excuse !== undefined));

function isPinned({ role, name }: Datum, { values, files, stdin }: Pins): boolean {
  if (role === "name") return Object.hasOwn(values, name);
  if (role === "input") return stdin !== null;
  return files.some((file) => (role === "reply" ? file.isReply : file.path === name));
}

/** Leaves out a printed value that only looks like a literal. */
async function usable(data: Datum[], { tools }: Task): Promise<Datum[]> {
  const codes = data.map((datum) => ("readings" in datum ? (datum.readings[0]?.code ?? "") : ""));
  const problems = codes.some(Boolean) ? await tools.runner.parse(codes) : [];
  return data.filter((_, i) => !problems[i]);
}

/** The likeliest reading of everything, and then those that differ from it in one datum or in all. */
function choicesOf(data: Datum[]): Choice[] {
  const readings = data.map((datum) => ("readings" in datum ? datum.readings : []));
  const choice = (pick: (i: number) => number) =>
    data.map((datum, i) => ({ datum, value: readings[i]?.[pick(i)] ?? readings[i]?.[0] }));
  const ambiguous = readings.flatMap((own, i) => (own.length > 1 ? [i] : []));
  const single = ambiguous.flatMap((at) =>
    (readings[at] ?? []).slice(1).map((_, n) => ({ n, picked: choice((i) => (i === at ? n + 1 : 0)) })),
  );
  const together = ambiguous.length > 1 ? [choice(() => 1)] : [];
  return [choice(() => 0), ...together, ...single.sort((a, b) => a.n - b.n).map(({ picked }) => picked)].slice(
    0,
    MAX_CHOICES,
  );
}

function withData(result: Result, snippet: Snippet, used: Datum[], all: Datum[]): Result {
  const postData = used.map(({ noun, block: { line, endLine }, ...datum }) => ({
    subject: subjectOf(datum),
    noun,
    line,
    endLine,
  }));
  const read = result.verdict === "runs" ? describeData(postData) : "";
  const summary = [read, result.summary, describeChecks(result.outputChecks ?? [])].filter(Boolean).join(" ");
  const isData = (block: Block) => all.some((datum) => datum.block === block);
  const marked = used.map(({ block: { line, endLine } }): Aside => ({ line, endLine, kind: "data" }));
  return {
    ...result,
    summary,
    asides: [...result.asides.flatMap((aside) => outside(aside, marked)), ...marked].sort((a, b) => a.line - b.line),
    authorOutput: authorOutputOf(snippet.blocks.filter((block) => !isData(block))),
    postData,
  };
}

/** The parts of an aside that none of the others covers. */
export function outside(aside: Aside, others: Aside[]): Aside[] {
  const inner = others.find(({ line, endLine }) => line <= aside.endLine && aside.line <= endLine);
  if (!inner) return [aside];
  const parts = [
    { ...aside, endLine: inner.line - 1 },
    { ...aside, line: inner.endLine + 1 },
  ];
  return parts.filter(({ line, endLine }) => line <= endLine).flatMap((part) => outside(part, others));
}

function withFiles(result: Result, project: Project | null, { lineMap }: Snippet): Result {
  if (!project) return result;
  const pasted = project.files.map(({ name, lines }) => ({
    name,
    lines: lines.flatMap((line) => lineMap[line - 1] ?? []),
  }));
  const nameAt = (line: string) => pasted.find(({ lines }) => lines.includes(Number(line)))?.name ?? "main.py";
  const { error } = result;
  const traceback =
    error?.traceback.replace(/(?<=File ")main\.py(?=", line (\d+))/g, (_, line: string) => nameAt(line)) ?? "";
  return {
    ...result,
    error: error && { ...error, traceback },
    postFiles: { names: pasted.map(({ name }) => name), entry: project.entry.name },
  };
}
