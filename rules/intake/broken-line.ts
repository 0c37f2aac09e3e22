import type { AsideRule } from "../../src/post/rule";

export const brokenLine: AsideRule = {
  name: "broken-line",
  phase: "aside",
  kind: "broken",
  title: "Set a broken statement aside",
  summary: "No small edit makes this valid Python, so the rest runs without it.",
  example: "total = 3 $ 4 ?\nprint('done')\n",
  claims: () => true,
};
