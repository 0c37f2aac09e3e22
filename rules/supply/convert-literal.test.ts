import { testRule } from "../testing";
import { convertLiteral } from "./convert-literal";

testRule(convertLiteral, [], [["print(int('ten'))", "bug"]]);
