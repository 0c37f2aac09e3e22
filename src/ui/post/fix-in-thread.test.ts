import { expect, test } from "vitest";
import { fixInThread } from "./fix-in-thread";

const thread = ["    n = 1", "Answer 1:", "    print(n + 'a')", "Answer 2:", "    print(n + 'a')"].join("\n");
const asides = [{ line: 2, endLine: 4, kind: "answer" as const }];
const before = "n = 1\n# Answer 2:\nprint(n + 'a')";

test("a fix changes the answer that was run, and no other", () => {
  expect(
    fixInThread(thread, asides, before, "import math\nn = 1\n# Answer 2:\nprint(str(n) + 'a')")?.split("\n"),
  ).toEqual([
    "    import math",
    "    n = 1",
    "Answer 1:",
    "    print(n + 'a')",
    "Answer 2:",
    "    print(str(n) + 'a')",
  ]);
});

test("a line that intake changed cannot be found in the thread", () => {
  expect(fixInThread("print n", [], "print(n)", "print(m)")).toBeNull();
});
