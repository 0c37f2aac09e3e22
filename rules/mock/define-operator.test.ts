import { testRule } from "../testing";
import { defineOperator } from "./define-operator";

testRule(
  defineOperator,
  [],
  [
    ["count = len(rows)\nprint('rows: ' + count)", "bug"],
    ["print(input() + 1)", "bug"],
  ],
);
