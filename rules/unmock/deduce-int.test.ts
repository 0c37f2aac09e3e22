import { testRule } from "../testing";
import { deduceInt } from "./deduce-int";

testRule(deduceInt, [], [["print(name.upper())", "runs"]]);
