import { testRule } from "../testing";
import { convertLiteral } from "./convert-literal";

testRule(
  convertLiteral,
  [],
  [
    ["print(label.upper(), int('ten'))", "bug"],
    ["print(int('ten'))", "bug"],
  ],
);
