import { testRule } from "../testing";
import { defineLength } from "./define-length";

testRule(
  defineLength,
  [],
  [
    ["print(len(len(rows)))", "bug"],
    ["print(len(5))", "bug"],
  ],
);
