import { testRule } from "../testing";
import { deduceList } from "./deduce-list";

testRule(
  deduceList,
  [{ code: "prices.sort()\nprint(prices)", prints: "[4.5, 9.99, 12.25]\n" }],
  [["queue_.append(1)\nqueue_.flush_all()", "runs"]],
);
