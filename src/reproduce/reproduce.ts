import { ended } from "../engine/attempt";
import type { Completion, Work } from "../engine/complete";
import type { Options, Reproduction, Result } from "../engine/result";
import { mainTrial, showTrial } from "../explore/scenario";
import type { Trial } from "../explore/trial";
import { hasMember } from "../libraries/members";
import { GONE_WORDINGS } from "../libraries/wordings/older";
import { blanksIn } from "../libraries/wordings/phrase";
import { type PostedError, postedErrorIn } from "../post/posted-error";
import { causeOf } from "./cause-in-words";
import { accusedBy } from "./causes";
import { differences, givenFor } from "./differences";
import { ErrorSearch } from "./search";
import { Wanted } from "./wanted";

const SEARCH_LIMIT_MS = 6000;

/** The result, with a program that raises the error which the paste shows, where it shows one. */
export async function withReproduction(
  paste: string,
  { result, work }: Completion,
  { display, seed, strict }: Options = {},
  signal?: AbortSignal,
): Promise<Result> {
  // In a thread, the error is the question's and not an answer's.
  const posted = work && !strict && !result.waiting && !result.part && postedErrorIn(paste, work.report.snippet);
  // A program may catch an error and print it, and then the post shows its output.
  if (!work || !posted || result.run?.stdout.includes(`${posted.type}: ${posted.message}`)) return result;
  const { lineMap } = work.report.snippet;
  const wanted = new Wanted(posted);
  const search = new ErrorSearch(
    wanted,
    posted.from.map((line) => lineMap.indexOf(line) + 1),
  );
  const main = await mainTrial(work, SEARCH_LIMIT_MS, {
    seed,
    signal,
    onRun: (bench, attempt) => search.notice(bench, attempt),
  });
  const found = await search.run(main);
  signal?.throwIfAborted();

  const { type, message, line } = posted;
  const shown = found && (await showTrial(work, found.failing, display));
  const failure = found?.failing.attempt.outcome.failure;
  const isOwnBug = result.verdict === "bug" && found?.failing.attempt === work.attempt;
  const reproduction: Reproduction | null =
    found && failure && shown?.error
      ? {
          ...shown,
          error: shown.error,
          cause: isOwnBug ? "with the code as it stands" : causeOf(found.failing, failure, work.attempt),
          isLastResort: found.isLastResort,
          inputs: differences(found.failing.attempt, found.working.attempt),
          given: givenFor(found.failing, main),
        }
      : null;
  const instead = reproduction ? null : (whatChanged(posted, wanted) ?? whatHappened(result, work, search.nearest));
  const ms = Math.round(result.ms + main.bench.elapsedMs);
  return { ...result, ms, reproduction, postedError: { type, message, line, instead } };
}

/** Why today's Python or library no longer raises the error. */
function whatChanged({ message }: PostedError, wanted: Wanted): string | undefined {
  const { fault } = wanted;
  const [owner] = accusedBy(wanted);
  const since =
    fault.kind === "attribute" && owner && hasMember(owner, fault.name)
      ? `Today's \`${fault.owner.type}\` has \`${fault.name}\`.`
      : GONE_WORDINGS.find(([phrase]) => blanksIn(phrase, message))?.[1];
  return since && `This error looks like one of an older version, and is gone. ${since}`;
}

function whatHappened({ verdict, error }: Result, work: Work, nearest?: Trial): string {
  const place = (line: number | null | undefined) => (line ? ` on line ${line}` : "");
  if (error) return `Instead it stops${place(error.span?.line)} with \`${error.type}: ${oneLine(error.message)}\`.`;
  if (verdict === "limit") return "Instead it hits a limit.";
  const failure = nearest && !ended(nearest.attempt) ? nearest.bench.restate(nearest.attempt).failure : null;
  const miss = failure && work.report.error(failure);
  const ran = work.attempt.context.supplies.length
    ? "Instead it runs to the end with made-up values."
    : "Instead it runs to the end.";
  return miss
    ? `${ran} The nearest that we came was \`${miss.type}: ${oneLine(miss.message)}\`${place(miss.span?.line)}.`
    : ran;
}

const oneLine = (message: string) => (message.split("\n")[0] ?? "").replaceAll("`", "'");
