import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { takeIn } from "../../rules/intake";
import { testRunner } from "../sandbox/testing";

const parse = (sources: string[]) => testRunner().parse(sources);

async function snippetOf(paste: string) {
  const intake = await takeIn(paste, parse);
  if (intake.kind !== "python") throw new Error(intake.message);
  return intake.snippet;
}

describe("a snippet", () => {
  test("maps its lines, its asides and the author's output to the paste", async () => {
    const paste = "Like so:\r\n```\r\n>>> for n in ns:\r\n\r\n>>> print 'a'\r\na\r\nb\r\n```";
    expect(await snippetOf(paste)).toMatchObject({
      code: "# Like so:\nfor n in ns:\n    pass\n\nprint('a')\n# a\n# b",
      lineMap: [1, 3, null, 4, 5, 6, 7],
      asides: [
        { line: 1, endLine: 2, kind: "prose" },
        { line: 6, endLine: 7, kind: "output" },
        { line: 8, endLine: 8, kind: "prose" },
      ],
      authorOutput: [{ line: 5, text: "a\nb" }],
    });
  });

  test("has one step for each rule, with the compiler's words and their place in the paste", async () => {
    const { repairs } = await snippetOf(">>> x = 1\n>>> print x\n>>> print 2");
    expect(repairs.map(({ title }) => title)).toEqual([
      "Remove the prompts (lines 1–3)",
      "Call print as a function (lines 2–3)",
    ]);
    expect(repairs[1]).toMatchObject({
      before: "x = 1\nprint x\nprint 2",
      after: "x = 1\nprint(x)\nprint(2)",
      problem: { message: expect.stringContaining("Missing parentheses"), span: { line: 2, column: 4 } },
    });
  });

  test("can be a long Python 2 file", async () => {
    const lines = Array.from({ length: 2000 }, (_, n) => n);
    const { code } = await snippetOf(lines.map((n) => `print ${n}`).join("\n"));
    expect(code).toBe(lines.map((n) => `print(${n})`).join("\n"));
  });
});

test.each([
  [" \n\u200b", "not-python", "Paste some Python"],
  ["cd project\nexport DEBUG=1\npip install -e .", "not-python", "shell"],
  ["for f in *.txt; do echo $f; done", "not-python", "shell"],
  ["SELECT name\nFROM people\nWHERE age > 3;", "not-python", "SQL"],
  ["let total = 0;\ntotal += 1;\nconsole.log(total);", "not-python", "JavaScript"],
  [
    "public class A {\n  public static void main(String[] a) {\n    System.out.println(1);\n  }\n}",
    "not-python",
    "Java,",
  ],
  ["I tried it again, and it's still not working for me.", "not-python", "prose"],
  ["#!/bin/sh\nname=a\nif [ $name ]; then\n  echo hi\nfi", "not-python", "shell"],
  ["console.log(1)\nlet n = 1", "not-python", "JavaScript"],
  ["x = = 1", "broken", "line 1"],
])("turns away %j", async (paste, kind, words) => {
  expect(await takeIn(paste, parse)).toMatchObject({ kind, message: expect.stringContaining(words) });
});

test.each([
  ["500 KB", "x = 'é'\n".repeat(60_000)],
  ["50,000 characters", `x = '${"a".repeat(60_000)}'`],
  ["200 levels", `x = ${"(".repeat(5000)}1${")".repeat(5000)}`],
  ["100 levels", `${Array.from({ length: 120 }, (_, n) => `${" ".repeat(n)}if x:`).join("\n")} pass`],
  ["An `if` has 3000 `elif`s", `if x: pass\n${"elif x: pass\n".repeat(3000)}`],
  ["too many operators", `x = ${"-".repeat(40_000)}1`],
  ["depth limit", `x = 1${"+1".repeat(20_000)}`],
])("names the limit of %s", async (limit, paste) => {
  expect(await takeIn(paste, parse)).toMatchObject({ kind: "too-large", message: expect.stringContaining(limit) });
});

describe("laws", () => {
  const settings = { seed: 5, numRuns: 100 };
  const bait = fc.constantFrom(
    ">>> 1",
    "... a",
    "In [1]: b",
    "``` ",
    "“c”",
    "\u00a0",
    "\t",
    "&lt;",
    "print d",
    "# (",
    "> e",
    "–",
  );
  const text = fc.array(bait, { maxLength: 3 }).map((parts) => parts.join(" "));
  const value = fc.oneof(
    fc.constantFrom("a", "1", "b.c[0]", "f(a, k=2)", "[a,\n  2]", "(a\n% 2)", "{1: 'x'}", 'f"{a!r}"', "..."),
    text.map((inside) => `'${inside}'`),
    text.map((inside) => `"""x\n| ${inside}\n"""`),
  );
  const simple = fc.tuple(fc.constantFrom("a = $", "print($)", "f($)", "f($)  # it's", "assert $"), value);
  const header = fc.constantFrom("", "if a:\n    ", "for a in b:\n\t", "def f(a):\n  ", "@f\nclass C:\n    ");
  const entry = fc.tuple(header, simple).map(([opening, [form, filling]]) => opening + form.split("$").join(filling));
  const program = fc.array(entry, { minLength: 1, maxLength: 6 });
  const dressed = (entries: string[], first: string, more: string) =>
    entries.map((each) => first + each.replaceAll("\n", `\n${more}`)).join("\n");

  test("valid Python passes through unchanged, in one call", () =>
    fc.assert(
      fc.asyncProperty(program, async (entries) => {
        let calls = 0;
        const code = entries.join("\n");
        const intake = await takeIn(code, (sources) => {
          calls++;
          return parse(sources);
        });
        expect(intake).toMatchObject({ snippet: { code, repairs: [], asides: [] } });
        expect(calls).toBe(1);
      }),
      settings,
    ));

  test.each([
    ["a transcript", (entries: string[]) => dressed(entries, ">>> ", "... ")],
    ["an IPython session", (entries: string[]) => dressed(entries, "In [7]: ", "   ...: ")],
    ["Markdown", (entries: string[]) => entries.map((each) => `\`\`\`python\n${each}\n\`\`\``).join("\n")],
    ["a quotation", (entries: string[]) => dressed(entries, "> ", "> ")],
  ])("a program dressed up as %s comes back the same", (_, dress) =>
    fc.assert(
      fc.asyncProperty(program, async (entries) => {
        expect((await snippetOf(dress(entries))).code).toBe(entries.join("\n"));
      }),
      settings,
    ),
  );

  test("every line of a post is kept, as code or as a comment, in its order", () => {
    const noise = fc.constantFrom(
      "Then I tried the following:",
      "$ pip install a",
      "<a object at 0x1f>",
      "x = = 1",
      "",
    );
    return fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(entry, noise), { minLength: 1, maxLength: 5 }), async (parts) => {
        const paste = parts.flat().join("\n");
        const { code, lineMap } = await snippetOf(`import a\n${paste}`);
        const bare = (line: string) => line.replace(/^[\s#]*/, "");
        const kept = code.split("\n").filter((_, i) => lineMap[i] !== null);
        expect(kept.slice(1).map(bare)).toEqual(paste.split("\n").map(bare));
      }),
      settings,
    );
  });

  test("any text ends in a verdict, and what is taken as Python parses", () => {
    const piece = fc.oneof(
      bait,
      entry,
      fc.string({ unit: "binary", maxLength: 4 }),
      fc.constantFrom("\n", "\n", "\n  ", "\r", "\f", ..."([{}])'\":,=\\@", '"""', "else", "try:", "print ", "<a>"),
    );
    return fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 25, size: "max" }), async (pieces) => {
        const intake = await takeIn(pieces.join(""), parse);
        if (intake.kind !== "python") return void expect(intake.message).not.toBe("");
        const { code, lineMap } = intake.snippet;
        expect(await parse([code])).toEqual([null]);
        expect(lineMap).toHaveLength(code.split("\n").length);
      }),
      { ...settings, numRuns: 200 },
    );
  });
});
