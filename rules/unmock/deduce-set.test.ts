import { testRule } from "../testing";
import { deduceSet } from "./deduce-set";

testRule(deduceSet, [], [["cart.add(1)\ncart.checkout()", "runs"]]);
