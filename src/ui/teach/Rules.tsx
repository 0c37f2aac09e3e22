import { use, useState } from "react";
import type { ListedRule } from "../../service/service";
import { Code } from "../parts/Code";
import { Modal } from "../parts/Modal";
import { Prose } from "../parts/Prose";
import { getService } from "../service";
import { load } from "../store/document";
import { openDialog } from "../store/view";

const STAGES: Record<ListedRule["stage"], string> = {
  mock: "Supplying what is missing",
  unmock: "Turning stand-ins into real values",
  intake: "Turning a paste into Python",
  fix: "Offering a fix for a bug",
};

// The engine's worker has the rules' code already, so the page asks it for their summaries.
const listed = getService().then((service) => service.rules());

export default function Rules() {
  const [query, setQuery] = useState("");
  const rules = use(listed).filter(({ name, summary }) =>
    `${name} ${summary}`.toLowerCase().includes(query.toLowerCase()),
  );
  const search = (
    <input
      type="search"
      className="field"
      aria-label="Search the rules"
      placeholder="Search"
      value={query}
      onChange={({ target }) => setQuery(target.value)}
    />
  );
  return (
    <Modal title="Rules" size="wide" tools={search}>
      <p className="muted">
        {rules.length > 0
          ? "Every step on a timeline, and every fix, comes from one of these rules."
          : "No rule matches."}
      </p>
      {Object.entries(STAGES)
        .filter(([stage]) => rules.some((rule) => rule.stage === stage))
        .map(([stage, heading]) => (
          <section key={stage}>
            <h3>{heading}</h3>
            <div className="rules">
              {rules
                .filter((rule) => rule.stage === stage)
                .map(({ name, summary, example }) => (
                  <article key={name} className="card" aria-label={name}>
                    <div className="card-head">
                      <h4>{name}</h4>
                      <button
                        type="button"
                        className="button small push"
                        onClick={() => {
                          openDialog(null);
                          load(example);
                        }}
                      >
                        Run the example
                      </button>
                    </div>
                    <p className="step-reason">
                      <Prose text={summary} />
                    </p>
                    <Code code={example} />
                  </article>
                ))}
            </div>
          </section>
        ))}
    </Modal>
  );
}
