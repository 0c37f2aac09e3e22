import type { Risk } from "../../explore/exploration";
import { Prose } from "../parts/Prose";
import { ScenarioCard } from "./ScenarioCard";

export function RiskList({ risks }: { risks: Risk[] }) {
  return (
    <ul className="scenarios" aria-label="Risks">
      {risks.map((risk) => {
        const title = `${risk.error.type === "TimeLimit" ? "Still running" : risk.error.type} on line ${risk.error.span?.line}`;
        return (
          <ScenarioCard key={title} scenario={risk} title={title}>
            <span>
              <Prose text={risk.label} />
            </span>
            <span className="muted">{risk.error.message}</span>
          </ScenarioCard>
        );
      })}
    </ul>
  );
}
