import { testRule } from "../testing";
import { deduceList } from "./deduce-list";

testRule(
  deduceList,
  [{ code: "prices.sort()\nprint(prices)", prints: "[4.25, 9.5, 12.75]\n" }],
  [["queue_.append(1)\nqueue_.flush_all()", "runs"]],
);
