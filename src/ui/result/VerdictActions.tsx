import { useState } from "react";
import { mayNeedFix } from "../../fix/report";
import { askForFix, useFix } from "../fix/store";
import { EntryChoice } from "../post/EntryChoice";
import { nextTimeLimit } from "../shell/Footer";
import { ShrinkButton } from "../shrink/Shrink";
import { useApp } from "../store";
import { change, pin } from "../store/document";
import { isStale } from "../store/shown";

function ShowFix() {
  const [asked, setAsked] = useState(false);
  const found = useFix(({ fix, searching }) => fix !== null || searching);
  if (found) return null;
  if (asked) return <p className="muted">We found no small fix for this.</p>;
  return (
    <button type="button" className="button small" onClick={() => askForFix().then(() => setAsked(true))}>
      Show a fix
    </button>
  );
}

/** What the user can do about the verdict. The row hides itself when it is empty. */
export function VerdictActions() {
  const result = useApp((state) => (isStale(state) || state.phase === "running" ? null : state.result));
  const pins = useApp((state) => state.doc.pins);
  const strict = useApp((state) => state.ran.strict);
  const longer = useApp((state) => nextTimeLimit(state.doc.timeLimitMs));
  if (!result) return null;
  const { misspelt, skippable } = result;
  return (
    <div className="verdict-actions">
      <EntryChoice />
      {strict && mayNeedFix(result) && pins.skip.length === 0 && <ShowFix />}
      {misspelt !== null && (
        <button type="button" className="button small" onClick={() => pin({ supply: [...pins.supply, misspelt] })}>
          Supply <code>{misspelt}</code> anyway
        </button>
      )}
      {skippable !== null && (
        <button type="button" className="button small" onClick={() => pin({ skip: [...pins.skip, skippable] })}>
          Carry on from the next statement
        </button>
      )}
      <ShrinkButton />
      {result.limit?.kind === "time" && longer && (
        <button type="button" className="button small" onClick={() => change({ timeLimitMs: longer })}>
          Allow {longer / 1000} seconds
        </button>
      )}
    </div>
  );
}
