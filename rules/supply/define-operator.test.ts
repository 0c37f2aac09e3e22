import { testRule } from "../testing";
import { defineOperator } from "./define-operator";

testRule(
  defineOperator,
  [{ code: "from solver import Var\nlow = min(Var(), Var())\nprint('ok')", prints: "ok\n", supplies: "def __lt__" }],
  [
    ["count = len(rows)\nprint('rows: ' + count)", "bug"],
    ["print(input() + 1)", "bug"],
    ["open(path, 'wb').write('row: ' + title)", "bug"],
  ],
);
