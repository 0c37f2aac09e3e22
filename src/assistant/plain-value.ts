import { hasMember } from "../libraries/members";
import { calledName } from "../python/nodes";
import type { Source } from "../python/source";
import { descendants, field, isA, type Node } from "../python/tree";

/** What a model's value may be built from, by the import that each needs. None can reach a file or answer any question. */
const MAKERS: Record<string, string> = {
  "": "abs bool bytearray bytes complex dict enumerate float frozenset int iter len list max min object range round set sorted str sum tuple zip",
  "from types import SimpleNamespace": "SimpleNamespace",
  "from collections import OrderedDict": "OrderedDict",
  "from collections import deque": "deque",
  "from decimal import Decimal": "Decimal",
  "from fractions import Fraction": "Fraction",
  "import datetime": "datetime.date datetime.datetime datetime.time datetime.timedelta",
  "import io": "io.BytesIO io.StringIO",
  "import re": "re.compile",
  "import numpy as np": "np.arange np.array np.eye np.linspace np.nan np.ones np.zeros",
  "import pandas as pd": "pd.DataFrame pd.Series pd.Timestamp pd.date_range pd.to_datetime",
};
const IMPORT_OF = new Map(
  Object.entries(MAKERS).flatMap(([statement, names]) => names.split(" ").map((name) => [name, statement])),
);

const isPlainMethod = (name: string) =>
  name === "reshape" || ["str", "list", "dict"].some((type) => hasMember(type, name));

/**
 * The imports that a model's expression needs, by name; or, as a sentence, why it is not plain data. The completed
 * program must be safe to run at home, so what is not known to be harmless is refused.
 */
export function plainValue(expression: Node, answer: Source): Record<string, string> | string {
  const imports: Record<string, string> = {};
  for (const node of descendants(expression)) {
    if (isA(node, "named_expression", "await", "yield")) return "Use plain data only.";
    if (node.type !== "identifier") continue;
    if (node.text.startsWith("__")) return `Do not use \`${node.text}\`.`;
    if (node.field === "name" || isPartOfMaker(node)) continue;
    if (node.field === "attribute") {
      if (isPlainMethod(node.text)) continue;
      return `Do not use \`.${node.text}\`.`;
    }
    const variable = answer.scopes.variableOf(node);
    if (variable?.scope.parent && node.field !== "function") continue;
    const name = node.field === "object" ? (node.parent?.text ?? "") : node.text;
    const statement = IMPORT_OF.get(name);
    if (statement === undefined) return `Do not use \`${name}\`. Use literals, SimpleNamespace and lambdas.`;
    if (statement) imports[node.text] = statement;
  }
  return imports;
}

/** Whether every text in the value can be read off it, as the safety check has to. */
export const isSpeltOut = (expression: Node): boolean =>
  descendants(expression).every((node) =>
    node.type === "call"
      ? calledName(node) === "SimpleNamespace"
      : !isA(node, "binary_operator", "subscript", "attribute", "interpolation", "escape_sequence") &&
        !(node.type === "string" && node.line !== node.endLine),
  );

const isPartOfMaker = ({ field: role, parent }: Node) =>
  role === "attribute" && IMPORT_OF.has(parent?.text ?? "") && field(parent, "object")?.type === "identifier";
