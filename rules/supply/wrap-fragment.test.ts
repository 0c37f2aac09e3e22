import { testRule } from "../testing";
import { wrapFragment } from "./wrap-fragment";

testRule(
  wrapFragment,
  [
    { code: "text = '''a\n  b'''\nprint(repr(text))\nreturn text", prints: "'a\\n  b'\n" },
    { code: "print(1)\nyield 2\nprint(3)", prints: "1\n3\n" },
    { code: "reply = await fetch()\nprint('done')", prints: "done\n" },
    { code: "if True:\n    continue\nprint('never')", prints: "" },
    { code: "super().save()\nprint(self.name)", prints: "Grace\n" },
    { code: "count += 1\nreturn count" },
  ],
  [["def f():\n    return 1\nprint(f())", "runs"]],
);
