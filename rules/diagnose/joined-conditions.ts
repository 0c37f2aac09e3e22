import { diagnosis, faultOf } from "../../src/fix/diagnosis";
import { changing, editing, type Proposal } from "../../src/fix/proposals";
import { where } from "../../src/fix/words";
import { insert } from "../../src/python/edits";
import { operatorOf, statementOf, unwrap } from "../../src/python/nodes";
import { contains, descendants, type Node } from "../../src/python/tree";

const ELEMENTWISE = new Map(Object.entries({ and: "&", or: "|" }));
const isBitwise = (node: Node) => node.type === "binary_operator" && ["&", "|"].includes(operatorOf(node));

function elementwise(wrapped: Node): string {
  const node = unwrap(wrapped);
  if (node.type !== "boolean_operator") return `(${node.text})`;
  return `(${node.children.map(elementwise).join(` ${ELEMENTWISE.get(operatorOf(node))} `)})`;
}

/** `a > 1 & b < 2` is one chain of comparisons, with `1 & b` in its middle. */
function bracketed(chain: Node): Proposal {
  const joins = chain.children.slice(1, -1).filter(isBitwise);
  const inner = joins.flatMap(({ children: [left, right] }) =>
    left && right ? [insert(left.end, ")"), insert(right.start, "(")] : [],
  );
  const edits = [insert(chain.start, "("), ...inner, insert(chain.end, ")")];
  return editing("Put each condition in brackets", "`&` and `|` bind tighter than a comparison.", ...edits);
}

export default diagnosis({
  name: "joined-conditions",
  summary: "Joins conditions on a whole array or column as they have to be: with `&` and `|`, each in brackets.",
  example: "import numpy as np\nages = np.array([12, 30, 70])\nprint(ages[ages > 18 and ages < 65])",
  needs: ["numpy"],
  recognise(incident) {
    const { node } = incident;
    const near = descendants(statementOf(node)).filter((one) => one.line <= node.line && node.line <= one.endLine);
    const chain = near.find((one) => one.type === "comparison_operator" && one.children.slice(1, -1).some(isBitwise));
    const truth = faultOf(incident, "truth");
    return (
      (truth || (chain && contains(chain, node))) && {
        truth,
        chain,
        logic: near.find(({ type }) => type === "boolean_operator"),
      }
    );
  },
  explain: (incident, { truth, chain }) =>
    chain
      ? `\`&\` and \`|\` bind tighter than a comparison, so each condition${where(incident)} needs brackets of its own.`
      : `A whole ${truth?.type} is used as one condition${where(incident)}, but it holds an answer for each item. Use \`.any()\` or \`.all()\`, and join conditions with \`&\` and \`|\`.`,
  *fixes(_, { chain, logic }) {
    if (chain) yield bracketed(chain);
    if (logic)
      yield changing(
        logic,
        elementwise(logic).slice(1, -1),
        "`and` and `or` need one truth value, and an array has one for each item.",
      );
    yield ["X == None", "X is None", "`==` compares each item, and `is` the array itself."];
    yield ["X != None", "X is not None", "`!=` compares each item, and `is not` the array itself."];
    yield ["COLUMN in Y", "COLUMN.isin(Y)", "`in` takes one value, and `isin` a column."];
    yield ["COLUMN not in Y", "~COLUMN.isin(Y)", "`in` takes one value, and `isin` a column."];
  },
});
