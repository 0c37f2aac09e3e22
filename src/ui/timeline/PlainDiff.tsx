// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position
import { structuredPatch } from "diff";
import { useMemo } from "react";
import type { Change } from "./changes";

const MOST_LINES = 60;
const CLASSES: Record<string, string> = { "+": "added-line", "-": "removed-line" };

/** The diff on touch screens, in Present mode, and until Monaco has drawn its own. */
export function PlainDiff({ change }: { change: Change }) {
  const lines = useMemo(() => {
    const patch = structuredPatch("", "", change.before, change.after, "", "", { context: 2, timeout: 200 });
    if (!patch) return [" (too many changes to show)"];
    const all = patch.hunks.flatMap((hunk, index) => (index > 0 ? [" ⋯", ...hunk.lines] : hunk.lines));
    return all.length > MOST_LINES
      ? [...all.slice(0, MOST_LINES), ` ⋯ and ${all.length - MOST_LINES} more lines`]
      : all;
  }, [change]);
  return (
    <div className="code diff">
      {lines.map((line, index) => (
        <div key={index} className={`code-line ${CLASSES[line.charAt(0)] ?? ""}`}>
          <span>{`${line.slice(1)}\n`}</span>
        </div>
      ))}
    </div>
  );
}
