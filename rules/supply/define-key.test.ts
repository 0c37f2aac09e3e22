import { testRule } from "../testing";
import { defineKey } from "./define-key";

testRule(
  defineKey,
  [],
  [
    ["ages = {'ann': years + 1}\nprint(record['a'], {'ann': 3}['bob'])", "bug"],
    ["ages = {'ann': 3}\nprint(ages['bob'])", "bug"],
  ],
);
