import { testRule } from "../testing";
import { deduceStr } from "./deduce-str";

testRule(deduceStr, [{ code: "print(city.upper())", prints: "OSLO\n" }], [["robot.upper_arm()", "runs"]]);
