import type { RuleInfo } from "../python/rule-info";
import type { Node } from "../python/tree";
import type { Edit } from "./edit";
import type { Scene } from "./scene";

export interface Candidate {
  edits: Edit[];
  title: string;
  reason: string;
}

/** Answers an error with the edits that usually mend it. */
export interface ErrorRule extends RuleInfo {
  /** Its edits would make many a line run, so they are kept to lines as their author wrote them. */
  isGuess?: boolean;
  /** Best first. */
  propose(scene: Scene): Iterable<Candidate>;
}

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
  errorRules: ErrorRule[];
  mutationRules: MutationRule[];
}
