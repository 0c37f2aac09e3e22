import { expect, test } from "vitest";
import { threadOf } from "./thread";

const labelsOf = (...lines: string[]) => threadOf(lines.join("\n"))?.answers.map(({ label, line }) => [label, line]);

test.each([
  ["today's page", ["Share", "Improve this answer", "Follow"], "Add a comment"],
  ["an older page", ["share|improve this answer"], "add a comment"],
  ["a page saved as Markdown", ["[Share](/a/1)", "[Improve this answer](/e)"], "| [Show **2** more comments](#)"],
])("reads the footers of %s", (_, footer, last) => {
  const post = (name: string) => ["f()", ...footer, "answered Jan 5 '21 at 9:00", name, "nice - Di", last, "12"];
  expect(labelsOf(...post("Ann"), ...post("Bo"))).toEqual([
    ["Answer 1 by Ann", 1],
    ["Answer 2 by Bo", post("Ann").length + 1],
  ]);
});

test.each([
  ["variables", ["answer = 1", "option1 = 2", "option2 = 3", "answer", "share"]],
  ["a docstring", ['"""', "Option 1:", "f()", "Option 2:", "g()", '"""']],
  ["steps", ["Step 1:", "f()", "Step 2:", "g()"]],
  ["a comment that goes on", ["f()", "# or else we would never get to the end", "g()"]],
])("finds no answers in %s", (_, lines) => {
  expect(labelsOf(...lines)).toBeUndefined();
});
