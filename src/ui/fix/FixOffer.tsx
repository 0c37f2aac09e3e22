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
import { Tests } from "./Tests";

function ShowBreakdown() {
  if (!useFix((state) => state.breakdown)) return null;
  return (
    <button type="button" className="link" onClick={() => openDialog("breakdown")}>
      See the parts and their values
    </button>
  );
}

function backing({ tests, usedStandIn }: Fix): string {
  const passes = tests === 1 ? "passes the 1 test. One test is little to go on" : `passes all ${count(tests, "test")}`;
  const outcome = tests ? passes : "reaches the end. No test backs it, so check that it does what you meant";
  return `We ran it${usedStandIn ? " only against a stand-in of ours" : ""}, and it ${outcome}.`;
}

function Option({ fix, isFirst, hasRival }: { fix: Fix; isFirst: boolean; hasRival: boolean }) {
  const change = useMemo(() => {
    const [before, after] = [`${fix.before.trimEnd()}\n`, `${fix.code.trimEnd()}\n`];
    return { label: "", language: "python" as const, before, after };
  }, [fix]);
  return (
    <div className="fix-option">
      {hasRival && fix.reading && <h4>To {fix.reading}</h4>}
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
        <button type="button" className={`button small ${isFirst ? "primary" : ""}`} onClick={() => applyFix(fix)}>
          {isFirst ? "Apply this fix" : "Apply this one instead"}
        </button>
      </div>
      <div className="card">
        <PlainDiff change={change} />
        {fix.stdout.trim() && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
          <pre className="fix-output" tabIndex={0}>
            {fix.stdout.trimEnd()}
          </pre>
        )}
      </div>
    </div>
  );
}

function Offer({ fix, others }: { fix: Fix; others: Fix[] }) {
  const isTidied = useApp((state) => state.ran.text.trim() !== fix.before.trim());
  return (
    <section className="fix" aria-label="Fix">
      <h3>{others.length ? "Two fixes to consider. They do different things." : "A fix to consider"}</h3>
      {[fix, ...others].map((one) => (
        <Option key={one.code} fix={one} isFirst={one === fix} hasRival={others.length > 0} />
      ))}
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
  const { fix, others, breakdown, searching, notices } = useFix();
  const isBug = useApp((state) => state.result?.verdict === "bug");
  const isCounted = useApp((state) => Boolean(state.result?.tests?.length));
  const tally =
    breakdown && !isCounted
      ? `${breakdown.failing} of ${count(breakdown.failing + breakdown.passing, "test")} ${breakdown.failing === 1 ? "fails" : "fail"}. `
      : "";
  return (
    <>
      <Tests />
      {searching && isBug && <Remark text="Looking for a fix…" />}
      {breakdown && (!fix || !isBug) && (
        <Remark tone="warn" text={tally + (fix ? "" : "No small edit passes all the tests.")}>
          {!fix && <ShowBreakdown />}
        </Remark>
      )}
      {notices.map((text) => (
        <Remark key={text} tone="warn" text={text} />
      ))}
      {fix && <Offer fix={fix} others={others} />}
      <AssistantBar />
    </>
  );
}
