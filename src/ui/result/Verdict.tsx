import { useShallow } from "zustand/react/shallow";
import type { Status } from "../../service/service";
import { FixOffer } from "../fix/FixOffer";
import { MoreBelow } from "../parts/MoreBelow";
import { Prose } from "../parts/Prose";
import { type AppState, useApp } from "../store";
import { isStale } from "../store/shown";
import { count } from "../text";
import { Badge } from "./Badge";
import { CopyProgram } from "./CopyProgram";
import { Remarks } from "./Remarks";
import { VerdictActions } from "./VerdictActions";
import { type Look, VERDICTS } from "./verdicts";

function describeLoading({ label, loaded, total }: NonNullable<Status["loading"]>): string {
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
  if (!loaded) return `Loading ${label}.`;
  return `Loading ${label}: ${megabytes(loaded)}${total ? ` of ${megabytes(total)}` : ""} MB`;
}

function working({ status, steps }: AppState): Look & { sentence: string } {
  const look = { tone: "plain", icon: null } as const;
  if (status.python === "starting") {
    const sentence = status.loading
      ? describeLoading(status.loading)
      : "It runs in your browser, and is kept for next time.";
    return { ...look, title: "Starting Python…", sentence };
  }
  if (status.loading) return { ...look, title: "Getting a package…", sentence: describeLoading(status.loading) };
  const sentence = steps.length > 0 ? `${count(steps.length, "step")} so far.` : "Looking for what is missing.";
  return { ...look, title: "Running…", sentence };
}

function headline(state: AppState): Look & { sentence: string } {
  const { phase, result, problem } = state;
  if (phase === "running") return working(state);
  if (result) return { ...VERDICTS[result.verdict], sentence: result.summary };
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

export function Verdict() {
  const look = useApp(useShallow(headline));
  const phase = useApp((state) => state.phase);
  const stale = useApp(isStale);
  const verdict = useApp((state) => (state.phase === "running" ? undefined : state.result?.verdict));
  return (
    <section className="verdict" aria-label="Verdict" data-phase={phase} data-verdict={verdict}>
      <div className={`banner ${stale ? "plain" : look.tone}`}>
        <Badge look={stale ? { ...look, tone: "plain" } : look} />
        <div className="headline" role="status">
          <h2>
            {look.title}
            {stale && verdict && <span className="chip">out of date</span>}
            {phase === "provisional" && (
              <span className="chip" title="The type model is still loading, and may improve the values.">
                provisional
              </span>
            )}
          </h2>
          <p>
            <Prose text={look.sentence} />
          </p>
        </div>
        <CopyProgram />
      </div>
      <VerdictActions />
      <Remarks />
      <FixOffer />
      <MoreBelow />
    </section>
  );
}
