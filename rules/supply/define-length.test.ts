import { testRule } from "../testing";
import { defineLength } from "./define-length";

testRule(defineLength, [], [["print(len(5))", "bug"]]);
