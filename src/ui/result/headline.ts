// The one sentence at the top: the most useful true thing about this paste.

import type { Result } from "../../engine/result";
import type { Status } from "../../service/service";
import { exerciseFinding } from "../exercise/checks";
import { olderVersionFinding, testsFinding } from "../fix/findings";
import { answersCompared, outputChecked, ranOnPostData } from "../post/findings";
import { reproductionFinding } from "../reproduce/reproduction";
import type { AppState } from "../store";
import { count } from "../text";
import { type Headline, lookOf } from "./verdicts";

/** Something worth more to the reader than the bare verdict, where it holds. */
type Finding = (result: Result, state: AppState) => Headline | undefined;

const waitingForInput: Finding = (result) =>
  result.waiting && {
    ...lookOf(result),
    sentence: `Line ${result.waiting.line} asks for input. Type it at the prompt in Output.`,
  };

const failsOnPin: Finding = ({ blamesPin, error }) => {
  if (!blamesPin || !error?.span) return undefined;
  const sentence = `${error.type} on line ${error.span.line}. Change what you gave, or make the code cope with it.`;
  return { title: "It fails on what you gave it", tone: "warn", icon: "alert", sentence };
};

/** The most useful first. Only the first that holds is shown. */
const FINDINGS: Finding[] = [
  exerciseFinding,
  waitingForInput,
  reproductionFinding,
  testsFinding,
  failsOnPin,
  olderVersionFinding,
  (result, { ran }) => answersCompared(result, ran.pins.part !== undefined),
  outputChecked,
  ranOnPostData,
];

function findingOf(result: Result, state: AppState): Headline {
  for (const find of FINDINGS) {
    const headline = find(result, state);
    if (headline) return headline;
  }
  return { ...lookOf(result), sentence: result.summary };
}

function describeLoading({ label, loaded, total }: NonNullable<Status["loading"]>): string {
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
  if (!loaded) return `Loading ${label}.`;
  return `Loading ${label}: ${megabytes(loaded)}${total ? ` of ${megabytes(total)}` : ""} MB`;
}

function working({ status, steps, ran }: AppState): Headline {
  const look = { tone: "plain", icon: null } as const;
  if (status.python === "starting") {
    const sentence = status.loading
      ? describeLoading(status.loading)
      : "It runs in your browser, and is kept for next time.";
    return { ...look, title: "Starting Python…", sentence };
  }
  if (status.loading) return { ...look, title: "Getting a package…", sentence: describeLoading(status.loading) };
  const sentence =
    steps.length > 0
      ? `${count(steps.length, "step")} so far.`
      : ran.strict
        ? "As it stands."
        : "Looking for what is missing.";
  return { ...look, title: "Running…", sentence };
}

export function headlineOf(state: AppState): Headline {
  const { phase, result, problem } = state;
  if (phase === "running") return working(state);
  if (result) return findingOf(result, state);
  switch (phase) {
    case "stopped":
      return { title: "Stopped", tone: "plain", icon: "pause", sentence: "The steps and output so far are kept." };
    case "refused":
      return { title: "Too large to run", tone: "warn", icon: "alert", sentence: problem ?? "" };
    case "failed":
      return { title: "It could not be run", tone: "warn", icon: "alert", sentence: problem ?? "" };
    default:
      return {
        title: "Nothing to run yet",
        tone: "plain",
        icon: "left",
        sentence: "Paste some Python: a fragment, a console session or a whole answer.",
      };
  }
}
