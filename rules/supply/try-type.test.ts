import { testRule } from "../testing";
import { tryType } from "./try-type";

testRule(
  tryType,
  [],
  [
    ["import uuid\nuuid.UUID('nonsense')", "bug"],
    ["text = print(input())\nlist(text)", "bug"],
  ],
);
