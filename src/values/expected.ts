import { type Expectation, expectation, expectedOf } from "../libraries/expectations";
import type { Usage } from "../python/usage";
import type { Use } from "../python/uses";

export function expectedBy(use: Use & { kind: "argument" }): Expectation | undefined {
  const expected = expectedOf(use.callee, use.position);
  return use.nested && expected?.name !== "class" ? expectation(expected?.item) : expected;
}

/** What the functions that a value is passed to want it to be. */
export function expectationsOf(usage: Usage): Expectation[] {
  return usage.all("argument").flatMap((use) => expectedBy(use) ?? []);
}
