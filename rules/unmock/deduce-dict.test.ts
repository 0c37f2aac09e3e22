import { testRule } from "../testing";
import { deduceDict } from "./deduce-dict";

testRule(deduceDict, [], [["cart.checkout()", "runs"]]);
