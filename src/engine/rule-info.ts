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
