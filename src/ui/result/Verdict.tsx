import { useShallow } from "zustand/react/shallow";
import { FixOffer } from "../fix/FixOffer";
import { MoreBelow } from "../parts/MoreBelow";
import { Prose } from "../parts/Prose";
import { FailingInput } from "../reproduce/FailingInput";
import { MODIFIER } from "../shell/shortcuts";
import { ShrunkExample } from "../shrink/Shrink";
import { useApp } from "../store";
import { isStale } from "../store/shown";
import { Badge } from "./Badge";
import { CopyProgram } from "./CopyProgram";
import { headlineOf } from "./headline";
import { Remarks } from "./Remarks";
import { VerdictActions } from "./VerdictActions";

export function Verdict() {
  const look = useApp(useShallow(headlineOf));
  const phase = useApp((state) => state.phase);
  const stale = useApp(isStale);
  const verdict = useApp((state) =>
    state.phase === "running" ? undefined : state.result?.waiting ? "waiting" : state.result?.verdict,
  );
  return (
    <section className="verdict" aria-label="Verdict" data-phase={phase} data-verdict={verdict}>
      <div className={`banner ${stale ? "plain" : look.tone}`}>
        <Badge look={stale ? { ...look, tone: "plain" } : look} />
        <div className="headline" role="status">
          <h2>
            {look.title}
            {stale && verdict && <span className="chip">out of date</span>}
            {phase === "provisional" && (
              <span className="chip" title="The verdict is in, and the values may still be improved.">
                provisional
              </span>
            )}
          </h2>
          <p>
            <Prose text={stale ? `Run again (${MODIFIER}Enter) to see your changes.` : look.sentence} />
          </p>
        </div>
        <CopyProgram />
        <VerdictActions />
      </div>
      <Remarks />
      <FailingInput />
      <ShrunkExample />
      <FixOffer />
      <MoreBelow />
    </section>
  );
}
