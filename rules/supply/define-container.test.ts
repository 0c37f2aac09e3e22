import { testRule } from "../testing";
import { defineContainer } from "./define-container";

testRule(
  defineContainer,
  [],
  [
    ["for i in len(rows):\n    pass", "bug"],
    ["n = 5\nfor i in n:\n    pass", "bug"],
  ],
);
