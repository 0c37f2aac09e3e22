import { testRule } from "../testing";
import { leaveLoop } from "./leave-loop";

testRule(leaveLoop, [], [["n = 0\nwhile n < 3:\n    n += 1", "runs"]]);
