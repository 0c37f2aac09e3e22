import { describe, expect, test } from "vitest";
import { completed } from "../../../rules/testing";
import { fixOf } from "../../fix/testing";
import { joinFiles } from "../../post/folder";
import { needsModules } from "../../sandbox/testing";
import { NO_PINS, type Pins } from "../result";

const post = (...lines: string[]) => `${lines.join("\n")}\n`;
const pinned = (paste: string, pins: Partial<Pins>) => completed(paste, { pins: { ...NO_PINS, ...pins } });

describe("data in the post", () => {
  test.for([
    ["an echo", post(">>> sizes", "[4, 9]", ">>> print(sum(sizes))"), "13\n"],
    ["a comment", post("# ages = {'Ada': 36}", "print(max(ages.values()))"), "36\n"],
    ["a sentence", post("My list is `[3, 1]`, and I call it nums.", "", "print(sorted(nums))"), "[1, 3]\n"],
    [
      "JSON, by its keys",
      post("I get this:", '{"pets": [{"kind": "cat"}]}', "", "print(d['pets'][0]['kind'])"),
      "cat\n",
    ],
    ["JSON, as text", post("It sends:", '{"a": null}', "", "print(json.loads(body))"), "{'a': None}\n"],
    [
      "a named file",
      post("notes.txt:", "", "first line", "second", "", "print(open('notes.txt').readlines())"),
      "['first line\\n', 'second\\n']\n",
    ],
    [
      "XML with no name",
      post(
        "Given:",
        "<a>",
        "",
        "  <b>7</b>",
        "</a>",
        "",
        "import xml.etree.ElementTree as ET",
        "print(ET.parse('in.xml').find('b').text)",
      ),
      "7\n",
    ],
    ["sample input", post("print(int(input()) * int(input()))", "", "Sample input:", "6", "7"), "42\n"],
    [
      "a reply",
      post(
        "It answers:",
        '{"id": 5}',
        "",
        "from urllib.request import urlopen",
        "print(json.load(urlopen('http://a.example'))['id'])",
      ),
      "5\n",
    ],
    ["JSON, for a response", post("It sends:", '{"id": 5}', "", "print(response.json()['id'])"), "5\n"],
    ["XML, for an element", post("<a><b>7</b></a>", "", "print(root.find('b').text)"), "7\n"],
    ["code under a label", post("Input:", "", "ns = [", "    1, 2]", "", "print(ns)"), "[1, 2]\n"],
    ["the last result", post(">>> 'ab' * 2", "'abab'", ">>> print(len(_))"), "4\n"],
  ])("comes from %s", async ([, paste = "", stdout]) => {
    expect(await completed(paste)).toMatchObject({ verdict: "runs", run: { stdout }, notices: [] });
  });

  test("is a step, is marked, and is no output", async () => {
    const result = await completed(post(">>> sizes", "[4,", " 9]", ">>> sum(sizes)", "13"));
    expect(result.steps.at(-1)).toMatchObject({ title: "Read `sizes` from the list on lines 2 to 3", trust: "real" });
    expect(result.asides).toEqual([
      { line: 2, endLine: 3, kind: "data" },
      { line: 5, endLine: 5, kind: "output" },
    ]);
    expect(result.authorOutput).toEqual([{ line: 4, text: "13" }]);
  });

  test("is never bent to fit the code", async () => {
    const result = await completed(post(">>> row", "{'id': 1}", ">>> row['name']"));
    expect(result).toMatchObject({ verdict: "bug", error: { type: "KeyError", span: { line: 3 } } });
  });

  test("is not what a name shows once the code has changed it", async () => {
    const result = await completed(post(">>> items.append(5)", ">>> items", "[1, 5]"));
    expect(result.postData).toEqual([]);
  });

  test("that is cut short is no proof of a bug", async () => {
    const result = await completed(post(">>> sizes", "[4, ..., 9]", ">>> print(sizes[2])"));
    expect(result).toMatchObject({
      verdict: "runs",
      notices: [expect.stringContaining("shows only a part of `sizes`")],
    });
  });

  test("gives way to a pin", async () => {
    const result = await pinned(post(">>> sizes", "[4]", ">>> print(sizes)"), { values: { sizes: { code: "[7]" } } });
    expect(result.run?.stdout).toBe("[7]\n");
  });

  const table = ["          day  code", "0  2024-05-06    10", "1  2024-06-07     9"];
  test.for([
    ["by its columns", post(...table, "", "print(sales.code.sum())"), "19\n"],
    ["as dates, for `.dt`", post(...table, "", "print(df.day.dt.month.tolist())"), "[5, 6]\n"],
    ["as text, for a comparison with text", post(...table, "", "print((df.code == '9').tolist())"), "[False, True]\n"],
    [
      "as text, for the author's output",
      post(...table, "", "print(df.code.tolist())", "", "Output:", "['10', '9']"),
      "['10', '9']\n",
    ],
    ["below the code", post("df['n'] = df.code + 1", "print(df.n.sum())", "", "where df is:", ...table), "21\n"],
    ["from the clipboard", post(...table, "", "print(pd.read_clipboard().code.min())"), "9\n"],
    ["into the file that is read", post("My file:", ...table, "", "print(pd.read_csv('a.csv').code.max())"), "10\n"],
  ])("reads a table %s", async ([, paste = "", stdout], context) => {
    await needsModules(context, "pandas");
    expect(await completed(paste)).toMatchObject({ verdict: "runs", run: { stdout }, notices: [] });
  });

  test("the pin box takes a table", async (context) => {
    await needsModules(context, "pandas");
    const result = await pinned("print(df.code.sum())", { values: { df: { code: table.join("\n") } } });
    expect(result.run?.stdout).toBe("19\n");
  });
});

describe("the author's output", () => {
  test("is checked at each prompt", async () => {
    const { outputChecks, summary } = await completed(post(">>> 1 + 1", "2", ">>> 'a'.upper()", "'B'"));
    expect(outputChecks?.map(({ difference }) => difference)).toEqual([null, { line: 4, theirs: "'B'", ours: "'A'" }]);
    expect(summary).toContain("differs from the author's output on line 4");
  });

  test.for([
    ["all that a script printed", post("print(1)", "print(2)", "", "Output:", "1", "2")],
    [
      "the first of two samples",
      post("print(int(input()) + 1)", "Input:", "1", "Output:", "2", "Input:", "5", "Output:", "6"),
    ],
    ["a comment", post("print(1)", "print([2])  # [2]")],
    ["the variable that was changed", post("xs = [2, 1]", "xs.sort()", "", "Result:", "[1, 2]")],
  ])("matches %s", async ([, paste = ""]) => {
    expect((await completed(paste)).outputChecks).toMatchObject([{ difference: null }]);
  });

  test("may differ by chance", async () => {
    const { summary } = await completed(post(">>> import random", ">>> random.random()", "7.5"));
    expect(summary).toContain("but `random` can give something else");
  });

  test("holds no prose", async () => {
    const { authorOutput } = await completed(post("print('Quay')", "", "Quay", "", "Hope this helps!"));
    expect(authorOutput).toEqual([{ line: 1, text: "Quay" }]);
  });
});

describe("several files", () => {
  const files = post(
    "# pkg/rates.py",
    "VAT = 20",
    "",
    "# pkg/bill.py",
    "from .rates import VAT",
    "def gross(n):",
    "    return math.ceil(n * (100 + VAT) / 100)",
    "",
    "# run.py",
    "from pkg.bill import gross",
    "print(gross(5))",
  );

  test("each get what they lack, and are covered at the paste's lines", async () => {
    const result = await completed(files);
    expect(result.run).toMatchObject({ stdout: "6\n", reached: [10, 11, 2, 5, 6, 7] });
    expect(result.files.find(({ path }) => path === "pkg/bill.py")?.text).toMatch(/^import math\n/);
    expect(result.program).not.toContain("math");
  });

  test("fail at the paste's line, under their own names", async () => {
    const { verdict, error } = await completed(`${files}gross(None)\n`);
    expect([verdict, error?.span?.line]).toEqual(["bug", 7]);
    expect(error?.traceback).toContain('File "pkg/bill.py", line 7');
  });

  test("are searched for the fix that passes the tests in another", async () => {
    const till = post("# till.py", "def change(paid, cost):", "    return paid + cost", "");
    const { fix } = await fixOf(till + post("# check.py", "from till import change", "assert change(10, 3) == 7"));
    expect(fix?.code).toContain("return paid - cost");
  });

  test("can be run by choice, whatever they are called", async () => {
    const paste = joinFiles([
      { path: "main.py", text: "# other.py\ndef hi(): return 'hi'\nif __name__ == '__main__': print('main')" },
      { path: "check.py", text: "from main import hi\nprint(hi())" },
    ]);
    expect(await completed(paste)).toMatchObject({ run: { stdout: "hi\n" }, postFiles: { entry: "check.py" } });
    expect((await pinned(paste, { entry: "main.py" })).run?.stdout).toBe("main\n");
  });

  test("stay one program where they lean on each other with no import", async () => {
    const result = await completed(post("# a.py", "N = 1", "# b.py", "print(N)"));
    expect(result).toMatchObject({ files: [], run: { stdout: "1\n" } });
  });

  test("a `main` that the post lacks is not the program itself", async () => {
    expect((await completed("import main\nprint('once')")).run?.stdout).toBe("once\n");
  });
});

describe("a thread", () => {
  const fenced = (...lines: string[]) => ["```python", ...lines, "```"];
  const thread = post(
    ...fenced("xs = [3, 1, 3]", "xs.remove(7)", "print(xs)"),
    "Expected output:",
    ...["```", "[3, 1]", "```"],
    "## Answer 1 by Ann",
    ...fenced("print(xs.unique())"),
    "## Answer 2 by Bo",
    ...fenced("xs.pop()"),
    "## Answer 3 by Cy",
    ...fenced("list(dict.fromkeys(xs))"),
    "## Answer 4 by Di",
    ...fenced("del xs[-1]"),
  );

  test("runs each answer afresh on the set-up of a broken question", async () => {
    const { alternatives, part, verdict } = await completed(thread);
    expect([part, verdict]).toEqual([2, "runs"]);
    expect(alternatives).toMatchObject([
      { label: "Answer 1 by Ann", verdict: "bug", agreesWith: null },
      { shown: "3", agreesWith: 2 },
      { shown: "[3, 1]", agreesWith: 3, isExpected: true },
      { shown: "[3, 1]", agreesWith: 3, isExpected: true },
    ]);
  });

  test("can show any answer, or the question", async () => {
    expect((await pinned(thread, { part: 1 })).error?.span?.line).toBe(12);
    expect((await pinned(thread, { part: 0 })).error).toMatchObject({ type: "ValueError", span: { line: 3 } });
  });

  test("is read from a plain copy of the page", async () => {
    const footer = (kind: string, signed: string, name: string) => [
      "Share",
      `Improve this ${kind}`,
      "Follow",
      `${signed} Jan 5, 2021 at 9:00`,
      name,
      "1,204",
      "Add a comment",
    ];
    const page = post(
      ...[">>> xs", "[2, 1]", "pythonlist", ...footer("question", "asked", "Ann"), "2 Answers", "7"],
      ...["print(min(xs))", ...footer("answer", "answered", "Bo"), "3"],
      ...["print(xs[-1])", ...footer("answer", "answered", "Cy")],
    );
    const { alternatives, authorOutput } = await completed(page);
    expect(alternatives?.map(({ label, stdout }) => [label, stdout])).toEqual([
      ["Answer 1 by Bo", "1\n"],
      ["Answer 2 by Cy", "1\n"],
    ]);
    expect(authorOutput).toEqual([]);
  });

  test("keeps the question's other files", async () => {
    const question = ["tools.py:", ...fenced("N = 4"), "main.py:", ...fenced("import tools", "print(tools.M)")];
    const { alternatives } = await completed(post(...question, "Answer:", ...fenced("print(tools.N)")));
    expect(alternatives).toMatchObject([{ verdict: "runs", stdout: "4\n" }]);
  });

  test("does not take the first alternative for the set-up of the second", async () => {
    const { alternatives } = await completed(post("xs = [1, 2]", "del xs[0]", "# or", "xs = xs[1:]"));
    expect(alternatives?.map(({ shown }) => shown)).toEqual(["[2]", "[2]"]);
  });

  test("is not made by the answer to a puzzle", async () => {
    const { alternatives, run } = await completed(post("print(6 * 7)", "", "Answer:", "", "42"));
    expect([alternatives, run?.stdout]).toEqual([undefined, "42\n"]);
  });

  test("marked only by comments is still run whole", async () => {
    const paste = post("xs = [1, 2]", "print(xs.pop())", "# or", "print(xs[-1])");
    const { program, alternatives } = await completed(paste);
    expect(program).toBe(paste);
    expect(alternatives?.map(({ stdout }) => stdout)).toEqual(["2\n", "2\n"]);
  });
});

describe("Python 2", () => {
  test.for([
    [
      post("def mid(xs):", "    return xs[len(xs) / 2]", "n = 9", "n /= 2", "print mid('abc'), n, 1 / 4.0"),
      "b 4 0.25\n",
    ],
    [post("def half(a):", "    return a / 2", "print half(7), half(7.0)"), "3 3.5\n"],
    [post("from __future__ import division", "print 7 / 2"), "3.5\n"],
    [post("print sorted([1, 2], cmp=lambda a, b: cmp(b, a)), iter('ab').next()"), "[2, 1] a\n"],
  ])("means what it meant: %j", async ([paste = "", stdout]) => {
    expect(await completed(paste)).toMatchObject({ verdict: "runs", run: { stdout } });
  });
});
