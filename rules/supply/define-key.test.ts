import { testRule } from "../testing";
import { defineKey } from "./define-key";

testRule(defineKey, [], [["ages = {'ann': 3}\nprint(ages['bob'])", "bug"]]);
