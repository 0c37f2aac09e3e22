// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position

import { type DiagnosedPart, spellValues, type Visit } from "../../fix/report";
import { Modal } from "../parts/Modal";
import { count } from "../text";
import { useFix } from "./store";

const SUSPECTS = 3;

function Visits({ visits }: { visits: Visit[] }) {
  return (
    <table>
      <thead>
        <tr>
          <th>Test</th>
          <th>In</th>
          <th>Out</th>
        </tr>
      </thead>
      <tbody>
        {visits.map(({ test, passed, inputs, outputs }, index) => (
          <tr key={index}>
            <td>
              <span className={passed ? "passes" : "fails"}>{passed ? "passes" : "fails"}</span> {test}
            </td>
            <td>{spellValues(inputs).join("\n")}</td>
            <td>{spellValues(outputs).join("\n")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Parts({ parts }: { parts: DiagnosedPart[] }) {
  return (
    <ul>
      {parts.map(({ label, line, passing, failing, rank, visits, parts: inner }, index) => (
        <li key={index}>
          <details open={rank === 1}>
            <summary>
              <code>{label}</code> {rank !== null && rank <= SUSPECTS && <span className="chip">suspect {rank}</span>}{" "}
              <span className="muted">
                {line !== null && `line ${line} · `}
                {visits.length ? `${failing} failing, ${passing} passing` : "no test runs it"}
              </span>
            </summary>
            {visits.length > 0 && <Visits visits={visits} />}
          </details>
          {inner.length > 0 && <Parts parts={inner} />}
        </li>
      ))}
    </ul>
  );
}

export default function Breakdown() {
  const breakdown = useFix((state) => state.breakdown);
  return (
    <Modal title="The parts and their values" size="wide">
      {breakdown && (
        <div className="breakdown">
          <p className="muted">
            Of {count(breakdown.passing + breakdown.failing, "test")}, {breakdown.failing} failed. A part is suspect
            when failing tests run it and passing ones do not. The values are from the first time that each test ran the
            part.
          </p>
          <Parts parts={breakdown.parts} />
        </div>
      )}
    </Modal>
  );
}
