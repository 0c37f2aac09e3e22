import type { Rule } from "../../src/engine/rule";
import { guardsOf } from "../../src/python/guards";
import { statementOf } from "../../src/python/nodes";
import { testsMissingFunction } from "../../src/values/tested-function";
import { guardPatches } from "./guard-patches";

export const passGuard: Rule = {
  name: "pass-guard",
  summary:
    "Finds supplied values that get past an `assert`, or past the test before a `raise`. The test itself is never changed.",
  example: "assert len(pair) == 2\nprint(pair)",
  *propose(situation) {
    const { incident, fault } = situation;
    const statement = statementOf(incident.node);
    if (!incident.isPlaced || fault.kind === "name") return;
    const [condition] = statement.children;
    const asserted = statement.type === "assert_statement" && incident.is("AssertionError");
    if (asserted && condition && !testsMissingFunction(situation.source, condition))
      yield* guardPatches(situation, { condition, holds: true }, "pass the assert");
    // A test that is skipped or failed on purpose is a raise by another name.
    const raised = statement.type === "raise_statement" || incident.is("OutcomeException");
    if (!raised && !(asserted && condition?.type === "false")) return;
    for (const guard of guardsOf(statement))
      yield* guardPatches(situation, { ...guard, holds: !guard.holds }, "get past the check");
  },
};
