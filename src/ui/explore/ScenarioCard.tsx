import type { ReactNode } from "react";
import type { Scenario } from "../../explore/exploration";
import { Prose } from "../parts/Prose";
import { useApp } from "../store";
import { showAlternative } from "../store/view";

/** A scenario or a risk, which a press shows in the main run's place. */
export function ScenarioCard({
  scenario,
  title,
  children,
}: {
  scenario: Scenario;
  title: string;
  children: ReactNode;
}) {
  const shown = useApp(
    ({ alternative }) => alternative?.program === scenario.program && alternative.label === scenario.label,
  );
  return (
    <li>
      <button
        type="button"
        className="card scenario"
        aria-pressed={shown}
        onClick={() => showAlternative(shown ? null : scenario)}
      >
        <span className="scenario-title">
          <Prose text={title} />
        </span>
        {children}
      </button>
    </li>
  );
}
