// biome-ignore-all lint/suspicious/noArrayIndexKey: two tests may have one name and one line
import type { TestResult } from "../../engine/runner";
import { useApp } from "../store";
import { count } from "../text";

const LABELS = { passed: "passes", failed: "fails", skipped: "skipped", miswritten: "cannot pass" };

function Outcome({ test: { status, got, expected, error } }: { test: TestResult }) {
  if (status === "passed" || status === "skipped") return null;
  if (got === undefined) return <code>{error}</code>;
  return (
    <>
      got <code>{got || "nothing"}</code>, expected <code>{expected || "nothing"}</code>
    </>
  );
}

function Rows({ tests }: { tests: TestResult[] }) {
  return (
    <ul>
      {tests.map((test, index) => (
        <li key={index} className={test.status}>
          <span className="test-status">{LABELS[test.status]}</span>
          <span>
            <code className="test-name">{test.name}</code>{" "}
            <span className="muted">
              {test.line !== null && `(line ${test.line})`} <Outcome test={test} />
            </span>
          </span>
        </li>
      ))}
    </ul>
  );
}

/** What the real runners made of each test. Those that pass are one click away. */
export function Tests() {
  const tests = useApp((state) => state.result?.tests);
  if (!tests?.length) return null;
  const isNews = ({ status }: TestResult) => status === "failed" || status === "miswritten";
  const [news, rest] = [tests.filter(isNews), tests.filter((test) => !isNews(test))];
  const passed = rest.filter(({ status }) => status === "passed").length;
  return (
    <section className="tests" aria-label="Tests">
      {news.length > 0 && <Rows tests={news} />}
      {rest.length > 0 && (
        <details>
          <summary>
            {count(passed, "test")} passed{passed < rest.length && `, ${rest.length - passed} skipped`}
          </summary>
          <Rows tests={rest} />
        </details>
      )}
    </section>
  );
}
