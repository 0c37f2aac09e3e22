import { diagnosis, givenFor, misuse } from "../../src/fix/diagnosis";
import { changingAll } from "../../src/fix/proposals";
import { isAmong } from "../../src/fix/types";
import { failing } from "../../src/fix/words";
import type { Edit } from "../../src/python/edits";
import { spell } from "../../src/python/imports";
import { lastName, statementOf } from "../../src/python/nodes";
import { descendants, type Node } from "../../src/python/tree";

/** Where NumPy's name for a function is not that of `math`. */
const IN_NUMPY = new Map(
  Object.entries({ asin: "arcsin", acos: "arccos", atan: "arctan", atan2: "arctan2", pow: "power" }),
);

export default diagnosis({
  name: "whole-array",
  summary: "Uses the function that works on a whole array, column or symbolic expression: `np.sqrt` for `math.sqrt`.",
  example: "import math\nimport numpy as np\nprint(math.sqrt(np.array([4, 9])))",
  needs: ["numpy"],
  recognise: (incident) =>
    isAmong(givenFor(incident, "int", "float"), "ndarray", "Series")
      ? "numpy"
      : misuse(incident, "symbolic") && "sympy",
  explain: (incident, library) =>
    library === "numpy" &&
    `${failing(incident)} needs one number, and is given a whole array. NumPy's own functions work on each item.`,
  *fixes({ source, node }, library) {
    yield ["$(int float)(X)", "X.astype($)", "`$` takes one number, and `X` has many."];
    yield ["round(X, REST)", "X.round(REST)", "An array is rounded by its own method."];
    yield ["LIST[ARRAY]", "LIST => <numpy.array>(LIST)", "Only an array can be indexed by an array."];
    const isOfMath = (one: Node) => one.field === "function" && source.qualified(one).startsWith("math.");
    const imports: Edit[] = [];
    const respelt = (one: Node) =>
      spell(source, `${library}.${(library === "numpy" && IN_NUMPY.get(lastName(one))) || lastName(one)}`, imports);
    const proposals = changingAll(
      descendants(statementOf(node)).filter(isOfMath),
      respelt,
      "`math` works on one plain number at a time.",
    );
    yield* proposals.map((one) => ({ ...one, edits: [...one.edits, ...imports] }));
  },
});
