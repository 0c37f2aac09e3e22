import { useEffect, useMemo } from "react";
import type { Fix } from "../../fix/report";
import { Prose } from "../parts/Prose";
import { Remark } from "../result/Remark";
import { useApp } from "../store";
import { openDialog } from "../store/view";
import { count } from "../text";
import { PlainDiff } from "../timeline/PlainDiff";
import { AssistantBar } from "./AssistantBar";
import "./fix.css";
import { applyFix, followResults, useFix } from "./store";

function ShowBreakdown() {
  if (!useFix((state) => state.breakdown)) return null;
  return (
    <button type="button" className="link" onClick={() => openDialog("breakdown")}>
      See the parts and their values
    </button>
  );
}

function backing({ tests }: Fix): string {
  if (tests === 0) return "We ran it, and it reaches the end. No test backs it, so check that it does what you meant.";
  return tests === 1
    ? "We ran it, and it passes the 1 test. One test is little to go on."
    : `We ran it, and it passes all ${count(tests, "test")}.`;
}

function Offer({ fix }: { fix: Fix }) {
  const isTidied = useApp((state) => state.ran.text.trim() !== fix.before.trim());
  const change = useMemo(() => {
    const [before, after] = [`${fix.before.trimEnd()}\n`, `${fix.code.trimEnd()}\n`];
    return { label: "", language: "python" as const, before, after };
  }, [fix]);
  return (
    <section className="fix" aria-label="Fix">
      <h3>A fix to consider</h3>
      <div className="fix-head">
        <ul>
          {fix.changes.map(({ title, reason }) => (
            <li key={title}>
              <strong>
                <Prose text={title} />
              </strong>{" "}
              {fix.byAssistant && <span className="chip">by the assistant</span>}
              <p className="muted">
                <Prose text={reason} />
              </p>
            </li>
          ))}
        </ul>
        <button type="button" className="button small primary" onClick={() => applyFix(fix)}>
          Apply this fix
        </button>
      </div>
      <div className="card">
        <PlainDiff change={change} />
      </div>
      <p className="muted">
        {backing(fix)} {isTidied && "Applying it also keeps the steps that turned your paste into Python."}{" "}
        <ShowBreakdown />
      </p>
    </section>
  );
}

/** The way out of a bug: a fix that has been run, and the assistant where the user has turned it on. */
export function FixOffer() {
  useEffect(followResults, []);
  const { fix, breakdown, searching } = useFix();
  const isBug = useApp((state) => state.result?.verdict === "bug");
  return (
    <>
      {searching && isBug && <Remark text="Looking for a fix…" />}
      {breakdown && (!fix || !isBug) && (
        <Remark
          tone="warn"
          text={`${breakdown.failing} of ${count(breakdown.failing + breakdown.passing, "test")} ${breakdown.failing === 1 ? "fails" : "fail"}.${fix ? "" : " No small edit passes them all."}`}
        >
          {!fix && <ShowBreakdown />}
        </Remark>
      )}
      {fix && <Offer fix={fix} />}
      <AssistantBar />
    </>
  );
}
