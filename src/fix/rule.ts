import type { RuleInfo } from "../python/rule-info";
import type { Node } from "../python/tree";
import type { Diagnosis } from "./diagnosis";

/** New text for one node. With none, a statement is removed. */
export interface Mutation {
  node: Node;
  text: string;
  /** 1 for the likeliest slips, up to about 4. The cheapest mutation that passes is the one offered. */
  cost: number;
  /** Where showing the old and the new text would not do. */
  title?: string;
}

/** Lists small edits, which the tests then choose among. */
export interface MutationRule extends RuleInfo {
  /** `names` are the local variables that the node can see. */
  mutate(node: Node, names: string[]): Iterable<Mutation>;
}

export interface FixRules {
  diagnoses: Diagnosis[];
  mutationRules: MutationRule[];
}
