import { exportsOf, isBuiltin, modulesNamed, USUAL_ALIASES } from "../../libraries/imports";
import { hasMember } from "../../libraries/members";
import { readSource } from "../../libraries/source";
import { bindData } from "../../post/data/bind";
import type { Datum } from "../../post/data/datum";
import type { Known } from "../../post/data/missing-name";
import type { ValueReading } from "../../post/data/readings";
import { moduleOf, projectOf } from "../../post/files";
import type { Snippet } from "../../post/snippet";
import { withoutSkipped } from "../carry-on";
import { NO_PINS, type Pins, type Result } from "../result";
import { checkOutput } from "./check-output";
import { givenData, givenFiles, givenMain, subjectOf } from "./given";
import { withOldDivision } from "./old-division";
import { withData, withFiles } from "./post-fields";
import { linesNamed } from "./sentences";
import { type Completion, type Given, hasTime, type PostReading, type PostTask, quietly } from "./task";

type Done = Required<Completion>;

/** The post's data, each with the reading that is taken of it. */
type DataChoice = { datum: Datum; value?: ValueReading }[];

const KNOWN: Known = {
  isProvided: (name, members) =>
    isBuiltin(name) || USUAL_ALIASES.has(name) || members.some((member) => exportsOf(name)?.has(member)),
  isImportable: (name) => modulesNamed(name).length > 0,
  hasMember,
};
/** Each translated `/` can let the run reach further ones. */
const DIVISION_ROUNDS = 3;
const MAX_CHOICES = 8;

/** Completes a snippet with all that its post gives: its files, its data and its meaning. Then checks the post's output. */
export async function completePost(whole: Snippet, task: PostTask): Promise<Done> {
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

async function completeWithData(snippet: Snippet, task: PostTask): Promise<Done> {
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

  const attempt = async (choice: DataChoice, within: PostTask): Promise<Done> => {
    const given = [...fixed, ...choice.map(({ datum, value }) => givenData(datum, value, source))];
    const reading: PostReading = { snippet, source, given };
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
  const showsError = task.paste.includes(`${first.result.error?.type}: `);
  for (const choice of isSettled(first.result) || showsError ? [] : others) {
    if (!hasTime(task)) break;
    const other = await attempt(choice, quietly(task));
    const isFarFetched = choice.some(({ value }) => value?.isFarFetched);
    const isBorneOut =
      isSettled(other.result) &&
      (other.result.outputChecks?.some(({ isWanted }) => !isWanted) ||
        (!isFarFetched && first.result.verdict !== "runs"));
    if (isBorneOut) return other;
  }
  const doubtful = data.filter(({ isSure, isPart }) => !isSure || isPart);
  if (first.result.verdict === "runs" || showsError || doubtful.length === 0 || !hasTime(task)) return first;

  const without = await attempt(
    likeliest.filter(({ datum }) => !doubtful.includes(datum)),
    quietly(task),
  );
  if (without.result.verdict !== "runs" && without.result.error?.type === first.result.error?.type) return first;
  const notices = doubtful.map((datum) => {
    const why = datum.isPart ? "shows only a part of" : "may not be";
    return `The ${datum.noun} on ${linesNamed(datum.block)} ${why} ${subjectOf(datum)}. The code fails on it (${first.result.error?.type ?? "a limit"}), so made-up data takes its place.`;
  });
  return { ...without, result: { ...without.result, notices: [...without.result.notices, ...notices] } };
}

/** What the author wished for says nothing of their data. */
const isSettled = ({ verdict, outputChecks = [] }: Result) =>
  verdict === "runs" && outputChecks.every(({ difference, isWanted }) => !difference || isWanted);

function isPinned({ role, name }: Datum, { values, files, stdin }: Pins): boolean {
  if (role === "name") return Object.hasOwn(values, name);
  if (role === "input") return stdin !== null;
  return files.some((file) => (role === "reply" ? file.isReply : file.path === name));
}

/** Leaves out a printed value that only looks like a literal. */
async function usable(data: Datum[], { tools }: PostTask): Promise<Datum[]> {
  const codes = data.map((datum) => ("readings" in datum ? (datum.readings[0]?.code ?? "") : ""));
  const problems = codes.some(Boolean) ? await tools.runner.parse(codes) : [];
  return data.filter((_, i) => !problems[i]);
}

/** The likeliest reading of everything, and then those that differ from it in one datum or in all. */
function choicesOf(data: Datum[]): DataChoice[] {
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
