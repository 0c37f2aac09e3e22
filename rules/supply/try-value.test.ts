import { testRule } from "../testing";
import { tryValue } from "./try-value";

testRule(tryValue, [], [["print(1 / 0)", "bug"]]);
