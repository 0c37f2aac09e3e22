import type { Result } from "../../engine/result";
import { type Headline, VERDICTS } from "../result/verdicts";
import { count } from "../text";

export function testsFinding({ tests = [], verdict, basis, summary, error }: Result): Headline | undefined {
  const ran = tests.filter(({ status }) => status !== "skipped");
  const [failed, passed] = ["failed", "passed"].map((wanted) => ran.filter(({ status }) => status === wanted));
  if (verdict === "bug" && failed?.length) {
    const title =
      ran.length === 1
        ? "The test fails"
        : `${failed.length} of ${ran.length} tests ${failed.length === 1 ? "fails" : "fail"}`;
    return { ...VERDICTS.bug, title, sentence: error?.explanation ?? summary };
  }
  if (verdict !== "runs" || basis === "stand-in" || !ran.length || passed?.length !== ran.length) return undefined;
  return {
    ...VERDICTS.runs,
    title: ran.length === 1 ? "The test passes" : `All ${count(ran.length, "test")} pass`,
    sentence: summary,
  };
}

export function olderVersionFinding({ writtenFor, summary, error }: Result): Headline | undefined {
  return writtenFor
    ? { ...VERDICTS.bug, title: `Written for ${writtenFor}`, sentence: error?.explanation ?? summary }
    : undefined;
}
