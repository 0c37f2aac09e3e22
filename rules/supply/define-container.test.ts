import { testRule } from "../testing";
import { defineContainer } from "./define-container";

testRule(defineContainer, [], [["n = 5\nfor i in n:\n    pass", "bug"]]);
