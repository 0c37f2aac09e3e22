import { testRule } from "../testing";
import { passGuard } from "./pass-guard";

testRule(
  passGuard,
  [
    {
      code: "if not isinstance(value, (set, frozenset)) or len(value) > 2:\n    raise TypeError('no')\nprint('ok')",
      prints: "ok\n",
    },
  ],
  [
    ["assert 1 + 1 == 3", "bug"],
    ["raise ValueError('always')", "bug"],
  ],
);
