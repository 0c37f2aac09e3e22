import type { ReactNode } from "react";
import { NO_PINS, type Pins } from "../../engine/result";
import { Prose } from "../parts/Prose";
import { MODIFIER } from "../shell/shortcuts";
import { useApp } from "../store";
import { isStale } from "../store/shown";

export function Remark({ text, tone = "plain", children }: { text: string; tone?: "plain" | "warn" | "accent"; children?: ReactNode }) {
  return (
    <div className={`remark ${tone}`}>
      <p>
        <Prose text={text} />
      </p>
      {children}
    </div>
  );
}

function describePins({ values, files, stdin, supply, skip }: Pins): string[] {
  return [
    ...Object.keys(values).map((name) => `\`${name}\` pinned`),
    ...files.map(({ path }) => `\`${path}\` pinned`),
    ...(stdin === null ? [] : ["input pinned"]),
    ...supply.map((name) => `\`${name}\` supplied`),
    ...skip.map((line) => `line ${line} left out`),
  ];
}

/** Short lines under the verdict that qualify it. */
export function Remarks() {
  const stale = useApp(isStale);
  const notices = useApp((state) => state.result?.notices);
  const problem = useApp((state) => (state.status.problem === state.problem ? null : state.status.problem));
  const choices = describePins(useApp((state) => state.pins));
  const { run, pin } = useApp.getState();
  return (
    <>
      {stale && (
        <Remark tone="accent" text="You have edited the snippet since this result.">
          <button type="button" className="link" onClick={run}>
            Run again ({MODIFIER}Enter)
          </button>
        </Remark>
      )}
      {[...new Set([...(problem ? [problem] : []), ...(notices ?? [])])].map((notice) => (
        <Remark key={notice} tone="warn" text={notice} />
      ))}
      {choices.length > 0 && (
        <Remark text={`Your choices: ${choices.join(", ")}.`}>
          <button type="button" className="link" onClick={() => pin(NO_PINS)}>
            Clear them
          </button>
        </Remark>
      )}
    </>
  );
}
