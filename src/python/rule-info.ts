/** What every rule, of any stage, says of itself. It feeds the app's rule list and docs/rules.md. */
export interface RuleInfo {
  name: string;
  /** A sentence or two. */
  summary: string;
  /** A paste whose timeline uses the rule. */
  example: string;
  /** Packages that the example imports. */
  needs?: string[];
}

/** What each rule proposes, in order. A rule that throws is reported in `notices`, and the next has its turn. */
export function* proposalsOf<Rule extends Pick<RuleInfo, "name">, Proposal>(
  rules: readonly Rule[],
  propose: (rule: Rule) => Iterable<Proposal>,
  notices: Set<string>,
): Generator<[Rule, Proposal]> {
  for (const rule of rules) {
    try {
      for (const proposal of propose(rule)) yield [rule, proposal];
    } catch (error) {
      notices.add(`The rule ${rule.name} failed and was skipped: ${error}`);
    }
  }
}
