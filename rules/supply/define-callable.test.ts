import { testRule } from "../testing";
import { defineCallable } from "./define-callable";

testRule(
  defineCallable,
  [],
  [
    ["n = len(rows)\nn()", "bug"],
    ["n = 5\nn()", "bug"],
  ],
);
