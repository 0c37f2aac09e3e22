import { testRule } from "../testing";
import { defineFunc } from "./define-func";

testRule(
  defineFunc,
  [
    { code: "low, high = bounds(values, strict=True)\nprint(low + high)", supplies: "def bounds(values, strict):" },
    { code: "@cached\ndef one():\n    return 1\nprint(one())", prints: "1\n" },
    { code: "try:\n    prepare()\n    print('ready')\nexcept Exception:\n    print('failed')", prints: "ready\n" },
    { code: "class Mine(Base):\n    pass\nMine().start()", supplies: "def start(" },
  ],
  [
    ["def area(r):\n    return r * r\narea(1, 2)", "bug"],
    ["try:\n    helper()\nexcept NameError:\n    print('none')", "runs"],
  ],
);
