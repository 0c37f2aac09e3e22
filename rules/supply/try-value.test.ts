import { testRule } from "../testing";
import { tryValue } from "./try-value";

testRule(
  tryValue,
  [],
  [
    ["print(count / 0)", "bug"],
    ["print(1 / 0)", "bug"],
  ],
);
