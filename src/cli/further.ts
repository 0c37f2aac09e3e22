// Runs in the browser, for --fix and --assistant.

import { mayNeedAssistant } from "../assistant/uses";
import type { Result } from "../engine/result";
import { type Fix, fixTarget, mayNeedFix } from "../fix/report";
import type { Service } from "../service/service";
import type { Row, Task } from "./row";

export interface Helped {
  result: Result;
  fix: Fix | null;
  assistant: Row["assistant"];
}

/** Our own search for a fix comes first. The assistant is asked only about what is left. */
export async function helpFurther(service: Service, { code, options: given }: Task, result: Result): Promise<Helped> {
  const { fix: wantsFix, assistant: endpoint, ...options } = given;
  const report = wantsFix && mayNeedFix(result) ? await service.fix(code, ...fixTarget(result, options)) : null;
  const fix = report?.fix ?? null;
  const lacksFix = report !== null && !fix && (result.verdict === "bug" || report.breakdown !== null);
  if (!endpoint || fix || !(lacksFix || mayNeedAssistant(result))) return { result, fix, assistant: undefined };
  const before = result.verdict;
  try {
    const { summary, questions, ...found } = await service.assist(code, endpoint, options);
    const offered = wantsFix ? found.fix : null;
    const helped = Boolean(found.result ?? offered);
    return { result: found.result ?? result, fix: offered, assistant: { before, helped, questions, summary } };
  } catch (error) {
    const summary = error instanceof Error ? error.message : String(error);
    return { result, fix, assistant: { before, helped: false, questions: null, summary } };
  }
}
