import { testRule } from "../testing";
import { leaveLoop } from "./leave-loop";

testRule(
  leaveLoop,
  [],
  [
    ["while count < 6:\n    count += 1", "runs"],
    ["n = 0\nwhile n < 3:\n    n += 1", "runs"],
  ],
);
