import { ended } from "../engine/attempt";
import { spanOf } from "../engine/failure";
import { isKind } from "../python/fault";
import { stringOf } from "../python/nodes";
import { docstringOf } from "../python/tests";
import { thresholdsIn } from "./edges";
import type { Reading } from "./exploration";
import { readDescription } from "./input/description";
import { describeFormat, type Format, layoutsOf } from "./input/format";
import { inputsFor, ordinaryInput } from "./input/generate";
import { readSample } from "./input/sample";
import { playOut, type Risks } from "./risks";
import type { Trial } from "./trial";

const SHOWN_INPUT = 40;

/** Runs inputs that fit the description, smallest first. */
export async function tryDescribed(trials: Trial[], risks: Risks, description = ""): Promise<Reading | null> {
  const base = trials.find(({ attempt }) => attempt.outcome.reads.length) ?? (trials.at(-1) as Trial);
  const read = formatOf(base, description);
  if (!read) return null;
  const { from, notUnderstood } = read;
  if (!read.format.length) return { from, understood: [], notUnderstood, sample: "", misfit: null, tried: 0 };
  const { format, trial } = await layoutThatFits(base, read.format);
  const misfit = misfitOf(trial);
  let tried = 0;
  for (const stdin of misfit ? [] : inputsFor(format, thresholdsIn(base.bench.source))) {
    if (base.bench.outOfTime) break;
    tried++;
    await risks.note(await typing(base, stdin), "input");
  }
  return { from, understood: describeFormat(format), notUnderstood, sample: ordinaryInput(format), misfit, tried };
}

function typing(base: Trial, stdin: string): Promise<Trial> {
  const text = stdin.trimEnd().replaceAll("\n", " ⏎ ").replaceAll("`", "'");
  const shown = text.length > SHOWN_INPUT ? `${text.slice(0, SHOWN_INPUT)}…` : text;
  const clause = text ? `the input is \`${shown}\`` : "the input is empty";
  return playOut(base, { context: { ...base.attempt.context, stdin }, changes: [["input", clause]] });
}

function formatOf({ bench, attempt }: Trial, description: string) {
  const read = (text: string, from: Reading["from"]) => {
    const sample = readSample(text);
    return sample ? { from: "sample" as const, format: sample, notUnderstood: [] } : { from, ...readDescription(text) };
  };
  if (description.trim()) return read(description, "description");
  if (!attempt.outcome.reads.length) return undefined;
  const { source, pins } = bench;
  const documented = [source.tree, ...source.all("function_definition")]
    .flatMap((owner) => stringOf(docstringOf(owner)) ?? [])
    .map((text) => read(text, "docstring"))
    .find(({ format }) => format.length);
  const pinned = pins.stdin ? readSample(`Sample:\n${pins.stdin}`) : undefined;
  return documented ?? (pinned && { from: "sample" as const, format: pinned, notUnderstood: [] });
}

/** "N integers" may share a line or have one each. The code shows which it reads. */
async function layoutThatFits(base: Trial, format: Format): Promise<{ format: Format; trial: Trial }> {
  const tried = [];
  for (const layout of layoutsOf(format)) {
    const stdin = ordinaryInput(layout);
    const trial = await typing(base, stdin);
    const readAll = trial.attempt.outcome.reads.length >= stdin.split("\n").length - 1;
    const score = trial.finished.size + (ended(trial.attempt) ? 1000 : 0) + (readAll ? 0.5 : 0);
    tried.push({ format: layout, trial, score });
  }
  return tried.reduce((best, next) => (next.score > best.score ? next : best));
}

/** Why the code cannot even read an ordinary input of this format. Then the reading is at fault, as likely as the code. */
function misfitOf({ attempt: { outcome } }: Trial): Reading["misfit"] {
  const { failure, reads } = outcome;
  if (!reads.length) return "The code reads no input.";
  const line = spanOf(failure)?.line ?? 0;
  const isUnreadable =
    isKind(failure?.fault, "input", "text", "unpack") || (failure?.fault.kind === "index" && reads.includes(line));
  return failure && isUnreadable ? `The code cannot read it: ${failure.type}: ${failure.message}.` : null;
}
