import { testRule } from "../testing";
import { defineLiteral } from "./define-literal";

testRule(
  defineLiteral,
  [],
  [
    ["print(range(str(count)))", "bug"],
    ["print(range('3'))", "bug"],
  ],
);
