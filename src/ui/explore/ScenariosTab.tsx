import { useEffect } from "react";
import type { Exploration } from "../../explore/exploration";
import { type AppState, useApp } from "../store";
import { count, nameLines } from "../text";
import { ReadingNotes } from "./ReadingNotes";
import { RiskList } from "./RiskList";
import { ScenarioCard } from "./ScenarioCard";
import { explore, mayExplore, stopExploring } from "./search";

const LONGER_MS = 30_000;

function progressOf(exploring: AppState["exploring"], exploration: Exploration | null): string {
  if (exploring === "searching" || exploring === "no") return "Trying other values…";
  if (exploring === "stopped" || !exploration) return "Stopped. What was found so far is kept.";
  const { unreached, runs, cutShort } = exploration;
  const lines =
    unreached.length > 0 ? `${nameLines(unreached)} did not run to the end in any program.` : "Every line is reached.";
  return `${lines} We tried ${count(runs, "program")}${cutShort ? ", which is all there was time for" : ""}.`;
}

function Findings({ exploration: { scenarios, risks, reading }, done }: { exploration: Exploration; done: boolean }) {
  const isBroken = useApp(({ result }) => result?.verdict !== "runs") || scenarios.some(({ error }) => error);
  return (
    <>
      {scenarios.length > 0 && (
        <section>
          <h3 className="caption">Other ways through the code</h3>
          <ul className="scenarios" aria-label="Scenarios">
            {scenarios.map((scenario) => (
              <ScenarioCard key={`${scenario.label} ${scenario.lines}`} scenario={scenario} title={scenario.label}>
                <span className="muted">
                  {nameLines(scenario.lines)}
                  {scenario.error && `, and then ${scenario.error.type}`}
                </span>
              </ScenarioCard>
            ))}
          </ul>
        </section>
      )}
      {(risks.length > 0 || done) && (
        <section>
          <h3 className="caption">What could go wrong</h3>
          {reading && <ReadingNotes reading={reading} />}
          {risks.length > 0 ? (
            <RiskList risks={risks} />
          ) : (
            <p className="muted">
              {isBroken
                ? "We found no failure besides what is shown above."
                : "Nothing that we tried broke the code, which does not prove that nothing can."}
            </p>
          )}
        </section>
      )}
    </>
  );
}

export function ScenariosTab() {
  const ready = useApp(mayExplore);
  const exploring = useApp((state) => state.exploring);
  const exploration = useApp((state) => state.exploration);
  useEffect(() => {
    if (ready && exploring === "no") void explore();
  }, [ready, exploring]);

  if (!ready)
    return (
      <p className="empty">
        Once the snippet has run, this shows values that reach its other lines, and inputs that break it.
      </p>
    );
  const longer = exploring === "done" && exploration?.cutShort;
  return (
    <div className="padded stack" data-exploring={exploring}>
      <div className="row">
        <p className="grow muted" role="status">
          {progressOf(exploring, exploration)}
        </p>
        <button
          type="button"
          className="button small"
          onClick={() =>
            exploring === "searching" ? stopExploring() : explore(longer ? { timeLimitMs: LONGER_MS } : {})
          }
        >
          {exploring === "searching"
            ? "Stop searching"
            : longer
              ? `Search for ${LONGER_MS / 1000} seconds`
              : "Search again"}
        </button>
      </div>
      {exploration && <Findings exploration={exploration} done={exploring === "done"} />}
    </div>
  );
}
