import { describe, expect, test } from "vitest";
import type { OutputItem } from "../engine/runner";
import { runProgram, testJob, testRunner } from "./testing";

const lines = (...parts: string[]) => `${parts.join("\n")}\n`;

describe("the world of a program", () => {
  test("is that of `python main.py`", async () => {
    const { stdout, failure } = await runProgram(
      lines(
        "import os, sys, pickle",
        "class P: pass",
        "print(os.getcwd(), os.path.expanduser('~'), os.environ['USER'], __file__, sys.path[0], sys.argv)",
        "print(__name__, __spec__, __package__, os.listdir(), type(pickle.loads(pickle.dumps(P()))) is P)",
        "print(callable(exit), callable(quit), callable(help), sys.stdout.fileno(), open(__file__).fileno())",
        "sys.stdout.buffer.write('é\\n'.encode())",
      ),
      { argv: ["-v"] },
    );
    expect(failure).toBeNull();
    expect(stdout).toBe(
      lines(
        "/home/user /home/user user /home/user/main.py /home/user ['main.py', '-v']",
        "__main__ None None ['main.py'] True",
        "True True True 1 3",
        "é",
      ),
    );
  });

  test("has its files, wherever they are, and ignores one that cannot be laid", async () => {
    const files = [
      { path: "/data/a.txt", text: "a" },
      { path: "/data/a.txt/under", text: "" },
      { path: "C:\\x\\b.bin", base64: "Yg==" },
      { path: "out/empty" },
      { path: "app/util.py", text: "n = 3" },
    ];
    const program = lines(
      "__package__ = 'app'",
      "from .util import n",
      "import os",
      "print(open('/data/a.txt').read(), open(r'C:\\x\\b.bin').read(), os.listdir('out'), n)",
    );
    expect((await runProgram(program, { files })).stdout).toBe("a b ['empty'] 3\n");
  });

  test("lets a supplied module shadow one that is already imported, or a package", async () => {
    const files = [
      { path: "subprocess.py", text: "mine = 1" },
      { path: "requests/__init__.py", text: "mine = 2" },
    ];
    const outcome = await runProgram("import subprocess, requests\nprint(subprocess.mine, requests.mine)", { files });
    expect(outcome).toMatchObject({ stdout: "1 2\n", packages: [] });
  });

  test("reads standard input, echoes it, and notes each read", async () => {
    const outcome = await runProgram(lines("import sys", "input('Name? ')", "sys.stdin.readline()", "input()"), {
      stdin: "Ada\n7\n",
    });
    expect(outcome).toMatchObject({ stdout: "Name? ", reads: [2, 3, 4], failure: { type: "EOFError" } });
    expect(outcome.output[1]).toEqual({ kind: "input", text: "Ada\n7\n" });
    expect((await runProgram("import sys\nprint(sys.stdin.buffer.read())", { stdin: "x" })).stdout).toBe("b'x'\n");
  });

  test("is clean again for the next run, with the same random numbers and hashes", async () => {
    const program = lines(
      "import builtins, decimal, json, logging, os, random, sys",
      "print(hasattr(builtins, 'x'), hasattr(json, 'x'), os.listdir(), os.listdir('/tmp'), os.getcwd(), 'X' in os.environ)",
      "print(random.random(), hash('a'), decimal.getcontext().prec, logging.root.handlers)",
      "library = open(sys.path[1], 'r+b', buffering=0)",
      "print(library.fileno(), library.read(2))",
      "library.seek(0); library.write(b'no')",
      "builtins.x = json.x = os.environ['X'] = '1'",
      "open('left', 'w'); os.mkdir('/tmp/left'); os.chdir('/tmp'); os.close(2)",
      "decimal.getcontext().prec = 3; logging.basicConfig(); builtins.len = None",
    );
    const [first, second] = [await runProgram(program), await runProgram(program)];
    expect(first.end).toBe("done");
    expect(first.stdout).toMatch(/^False False \['main.py'\] \[\] \/home\/user False\n0\.844.* 28 \[\]\n3 b'PK'/);
    expect(second.stdout).toBe(first.stdout);
  });

  test.each(["js", "pyodide.ffi", "pyodide_js", "no_such_module"])("has no module %s", async (name) => {
    const { failure } = await runProgram(`import ${name}`);
    expect(failure).toMatchObject({ type: "ModuleNotFoundError", fault: { name: name.split(".")[0] } });
    expect(failure?.lacks).toBeUndefined();
  });

  test.each([
    ["import sys\nsys.exit(3)", 3],
    ["x = 1\nexit('bye')", 1],
    ["import os\nos._exit(0)", 0],
  ])("ends at %j", async (program, exitStatus) => {
    const outcome = await runProgram(program);
    expect(outcome).toMatchObject({ end: "exit", exitStatus });
    expect(outcome.failure?.frames.map(({ span }) => span.line)).toEqual([2]);
  });
});

describe("a failure", () => {
  const operands = async (program: string) =>
    Object.fromEntries(
      (await runProgram(program)).failure?.frames.at(-1)?.operands.map(({ text, value }) => [text, value.repr]) ?? [],
    );

  test("has exact spans in UTF-16 units, and a suggestion", async () => {
    const { failure } = await runProgram(lines("total = 1", "def f():", "    return '😀' + totl", "f()"));
    expect(failure).toMatchObject({ type: "NameError", fault: { name: "totl", near: "total" } });
    expect(failure?.frames).toMatchObject([
      { file: "main.py", function: "<module>", span: { line: 4, column: 0, endColumn: 3 } },
      { function: "f", span: { line: 3, column: 18, endLine: 3, endColumn: 22 } },
    ]);
  });

  test.each([
    ["def f():\n    n += 1\nf()", { type: "UnboundLocalError", fault: { name: "n" } }],
    ["[1].push", { fault: { name: "push", owner: { type: "list", length: 1, summary: "list of 1" } } }],
    [
      "{}['k']",
      { fault: { keys: ["k"] }, classes: ["KeyError", "LookupError", "Exception", "BaseException", "object"] },
    ],
    ["open('a/b.txt')", { type: "FileNotFoundError", fault: { path: "a/b.txt" } }],
    ["raise ValueError(object())", { message: "<object object>" }],
    ["try: 1/0\nexcept Exception: int('x')", { type: "ValueError", cause: { type: "ZeroDivisionError" } }],
    ["x = 1\nreturn x", { type: "SyntaxError", frames: [{ span: { line: 2, column: 0, endColumn: 8 } }] }],
  ])("of %j is structured", async (program, expected) => {
    expect((await runProgram(program)).failure).toMatchObject(expected);
  });

  test("carries operands, read without calling the program's code", async () => {
    const program = lines(
      "class A:",
      "    def __repr__(self): print('called')",
      "    p = property(lambda self: print('called'))",
      "a, i = A(), 0",
      "a.rows = [{'k': 'v'}]",
      "a.rows[i]['k'] + 1 + a.p",
    );
    expect(await operands(program)).toEqual({
      "a.rows[i]['k']": "'v'",
      "a.rows[i]": "{'k': 'v'}",
      "a.rows": "[{'k': 'v'}]",
      a: "<A object>",
      i: "0",
    });
  });

  test("sees a comprehension's own variable", async () => {
    expect(await operands("x = 5\n[x.foo for x in ['a']]")).toEqual({ x: "'a'" });
    expect(await operands("def f():\n    [x.foo for x in ['a']]\nf()")).toEqual({ x: "'a'" });
  });

  test("that was handled is listed once, with the values of its time", async () => {
    const { end, caught } = await runProgram(
      lines("for s in map(str, range(20000)):", "    try: s + 1", "    except TypeError: next(iter([]), 0)"),
    );
    expect(end).toBe("done");
    expect(caught).toMatchObject([{ type: "TypeError", frames: [{ operands: [{ value: { repr: "'0'" } }] }] }]);
    expect((await runProgram("with open(__file__):\n    1/0")).caught).toEqual([]);
  });
});

describe("coverage", () => {
  test("counts statements and branches", async () => {
    const outcome = await runProgram(
      lines(
        '"""Doc."""',
        "def f(x):",
        "    if (x and",
        "            x > 5):",
        "        print('big')",
        "for n in [1,",
        "          2]:",
        "    f(n)",
        "    if n == 1:",
        "        pass",
        "while n:",
        "    break",
      ),
    );
    expect(outcome.statements).toEqual([2, 3, 5, 6, 8, 9, 10, 11, 12]);
    expect(outcome.reached).toEqual([2, 3, 6, 8, 9, 10, 11, 12]);
    expect(outcome.branches.map(({ line, taken }) => [line, taken])).toEqual([
      [3, 1],
      [6, 2],
      [9, 2],
      [11, 1],
    ]);
  });
});

describe("display", () => {
  const program = lines('"""Doc."""', "xs = [1, 2]", "n = 0", "for x in xs:", "    n += x", "print(n)", "xs * 2");

  test("adds bare values, line-end values and variables, and changes nothing else", async () => {
    const [plain, shown] = [await runProgram(program), await runProgram(program, { display: true })];
    expect(plain).toMatchObject({ values: [], variables: [], output: [{ kind: "stdout", text: "3\n" }] });
    expect(shown).toMatchObject({ stdout: plain.stdout, reached: plain.reached, branches: plain.branches });
    expect(shown.output[1]).toEqual({ kind: "value", line: 7, text: "[1, 2, 1, 2]" });
    expect(shown.values.map(({ line, summary }) => `${line} ${summary}`)).toEqual([
      "2 list of 2",
      "3 0",
      "5 3",
      "7 list of 4",
    ]);
    expect(shown.variables.map(({ name }) => name)).toEqual(["xs", "n", "x"]);
  });

  test("`inspect` describes globals without it", async () => {
    const { variables } = await runProgram(program, { inspect: ["n", "absent"] });
    expect(variables).toMatchObject([{ name: "n", value: { type: "int", repr: "3" } }]);
  });

  test("output is streamed as it is printed", async () => {
    const streamed: OutputItem[][] = [];
    await testRunner().run(testJob("print(1)\nprint(2)", { display: true }), {
      onOutput: (items) => streamed.push(items),
    });
    expect(streamed).toEqual([[{ kind: "stdout", text: "1\n" }], [{ kind: "stdout", text: "2\n" }]]);
  });
});

test("parse says what `ast.parse` says", async () => {
  const problems = await testRunner().parse(["return 1", "s = '😀' $", "if x:\npass", "\0", `${"-".repeat(1e5)}1`]);
  expect(problems).toMatchObject([
    null,
    { type: "SyntaxError", message: "invalid syntax", span: { line: 1, column: 9, endColumn: 10 } },
    { type: "IndentationError", span: { line: 2 } },
    { type: "SyntaxError" },
    { type: expect.stringMatching(/RecursionError|MemoryError/) },
  ]);
  expect((await runProgram("print(1)")).stdout).toBe("1\n");
});
