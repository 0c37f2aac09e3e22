import { testRule } from "../testing";
import { defineLocal } from "./define-local";

testRule(defineLocal, [], [["total = 0\ndef tally():\n    total += 1\ntally()", "bug"]]);
