import { lazy } from "react";
import { Boundary } from "../parts/Boundary";
import { usePlainText } from "../shell/media";
import type { Change } from "./changes";
import { PlainDiff } from "./PlainDiff";

const MonacoDiff = lazy(() => import("./MonacoDiff"));

/** Each Monaco editor takes a moment to make, and a step can create many files. */
const MOST_EDITORS = 2;

export function Patch({ changes, plain }: { changes: Change[]; plain?: boolean }) {
  const touch = usePlainText();
  return changes.map((change, index) => {
    const simple = <PlainDiff change={change} />;
    // Monaco shows a new file as an empty line that was removed.
    const rich = !plain && !touch && index < MOST_EDITORS && change.before !== "";
    return (
      <figure key={change.label} className="patch">
        <figcaption>{change.label}</figcaption>
        {rich ? (
          <Boundary key={change.before + change.after} fallback={simple}>
            <MonacoDiff change={change} />
          </Boundary>
        ) : (
          simple
        )}
      </figure>
    );
  });
}
