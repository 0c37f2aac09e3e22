import { NO_PINS, type Result } from "../../engine/result";
import type { OwnFile } from "../../program/program";
import type { UserDocument } from "../../session/document";
import { PackageRemarks } from "../packages/PackageRemarks";
import { FAILING_RUN } from "../reproduce/reproduction";
import { RecordedRemarks } from "../share/RecordedRemarks";
import { useApp } from "../store";
import { change } from "../store/document";
import { isStale } from "../store/shown";
import { showAlternative } from "../store/view";
import { FileRemarks } from "./FileRemarks";
import { Remark } from "./Remark";

/** A chosen line takes its whole statement with it. */
function leftOut(chosen: number, result: Result | null): string {
  const aside = result?.asides.find(
    ({ kind, line, endLine }) => kind === "skipped" && line <= chosen && chosen <= endLine,
  );
  if (!aside) return `the statement on line ${chosen}`;
  return aside.line === aside.endLine ? `line ${chosen}` : `lines ${aside.line}–${aside.endLine}`;
}

function describeFile({ path, droppedAs = path, isReply }: OwnFile): string {
  if (isReply) return `\`${path}\` as the reply from the address`;
  return droppedAs === path ? `\`${path}\` pinned` : `\`${droppedAs}\` in the place of \`${path}\``;
}

function describeChoices({ pins, answers, seed }: UserDocument, result: Result | null): string[] {
  const { values, files, stdin, supply, skip, entry, part } = pins;
  return [
    ...Object.keys(values).map((name) => `\`${name}\` pinned`),
    ...files.map(describeFile),
    ...(stdin === null ? [] : ["input pinned"]),
    ...(entry && result?.postFiles?.entry === entry ? [`\`${entry}\` run`] : []),
    ...(part !== undefined && result?.part === part
      ? [`${result.alternatives?.find((one) => one.part === part)?.label ?? "the question"} shown`]
      : []),
    ...supply.map((name) => `\`${name}\` supplied`),
    ...skip.map((line) => `${leftOut(line, result)} left out`),
    ...(seed ? [`random seed ${seed}`] : []),
    ...(answers ? ["the assistant's answers"] : []),
  ];
}

/** Short lines under the verdict that qualify it. */
export function Remarks() {
  const stale = useApp(isStale);
  const notices = useApp((state) => state.result?.notices);
  const problem = useApp((state) => (state.status.problem === state.problem ? null : state.status.problem));
  const choices = describeChoices(
    useApp((state) => state.doc),
    useApp((state) => state.result),
  );
  const whose = useApp((state) => (state.recorded?.from === "sender" || state.doc.pins.sent ? "The sender's" : "Your"));
  const alternative = useApp((state) => state.alternative?.label);
  return (
    <>
      <RecordedRemarks />
      <FileRemarks />
      <PackageRemarks />
      {alternative && (alternative !== FAILING_RUN || stale) && (
        <Remark tone="accent" text={`Showing a scenario: ${alternative}`}>
          <button type="button" className="link" onClick={() => showAlternative(null)}>
            Back to the main run
          </button>
        </Remark>
      )}
      {[...new Set([...(problem ? [problem] : []), ...(notices ?? [])])].map((notice) => (
        <Remark key={notice} tone="warn" text={notice} />
      ))}
      {choices.length > 0 && (
        <Remark text={`${whose} choices: ${choices.join(", ")}.`}>
          <button type="button" className="link" onClick={() => change({ pins: NO_PINS, answers: undefined, seed: 0 })}>
            Clear them
          </button>
        </Remark>
      )}
    </>
  );
}
