import { testRule } from "../testing";
import { shadowBuiltin } from "./shadow-builtin";

testRule(shadowBuiltin, [{ code: "del dict['name']\nprint(dict)", prints: "{}\n" }], [["print(list(3))", "bug"]]);
