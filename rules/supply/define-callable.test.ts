import { testRule } from "../testing";
import { defineCallable } from "./define-callable";

testRule(defineCallable, [], [["n = 5\nn()", "bug"]]);
