import { nextTimeLimit } from "../shell/Footer";
import { useApp } from "../store";
import { change, pin } from "../store/document";
import { isStale } from "../store/shown";

/** What the user can do about the verdict. The row hides itself when it is empty. */
export function VerdictActions() {
  const result = useApp((state) => (isStale(state) || state.phase === "running" ? null : state.result));
  const pins = useApp((state) => state.doc.pins);
  const longer = useApp((state) => nextTimeLimit(state.doc.timeLimitMs));
  if (!result) return null;
  const { misspelt, skippable } = result;
  return (
    <div className="verdict-actions">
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
      {result.limit?.kind === "time" && longer && (
        <button type="button" className="button small" onClick={() => change({ timeLimitMs: longer })}>
          Allow {longer / 1000} seconds
        </button>
      )}
    </div>
  );
}
