import { testRule } from "../testing";
import { fitSize } from "./fit-size";

testRule(fitSize, [], [["print([1, 2][5])", "bug"]]);
