import { testRule } from "../testing";
import { defineLiteral } from "./define-literal";

testRule(defineLiteral, [], [["print(range('3'))", "bug"]]);
