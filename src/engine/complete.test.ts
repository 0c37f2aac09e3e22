import { describe, expect, test } from "vitest";
import { knowledge } from "../../rules";
import { completed } from "../../rules/testing";
import { needsModules, testRunner } from "../sandbox/testing";
import { NO_PINS, type Pins } from "./result";
import type { Rule } from "./rule";
import { complete } from "./testing";

const pinned = (code: string, pins: Partial<Pins>) => completed(code, { pins: { ...NO_PINS, ...pins } });

describe("the promises", () => {
  test("every pasted line is in the program, in order, and the map says where", async () => {
    const lines = ["from __future__ import annotations", "for row in rows:", "    print(row.title, math.pi)"];
    const { program, lineMap } = await completed(lines.join("\n"));
    const own = program.split("\n").filter((_, i) => typeof lineMap[i] === "number");
    expect(own).toEqual(lines);
    expect(program.startsWith(lines[0] as string)).toBe(true);
  });

  test("a program that runs is left exactly as it is", async () => {
    const result = await completed("print(sum([1, 2]))\n");
    expect(result).toMatchObject({ verdict: "runs", program: "print(sum([1, 2]))\n", steps: [] });
  });

  test("text from the snippet stays text in what we generate", async () => {
    const result = await completed(String.raw`print(list(row), row["a\"'\n); print('injected') #"])`);
    expect(result.run?.stdout).toContain(String.raw`['a"\'\n); print(\'injected\') #']`);
    expect(result.run?.stdout.split("\n")).toHaveLength(2);
  });

  test("our imports never take a name that the snippet uses for something else", async () => {
    const result = await completed("SimpleNamespace = 'mine'\nprint(user.age, SimpleNamespace)");
    expect(result.run?.stdout).toBe("36 mine\n");
  });

  test("one input gives one session", async () => {
    const code = "for order in orders:\n    print(order['total'] * rate, re.match(r'[a-z]+\\d', sku).group())";
    const [first, second] = [await completed(code), await completed(code)];
    expect(second.program).toBe(first.program);
    expect(second.steps.map(({ title }) => title)).toEqual(first.steps.map(({ title }) => title));
  });
});

describe("verdicts", () => {
  test("a bug behind a supplied value has its span, its values and why it is not ours", async () => {
    const result = await completed("count = len(rows)\nprint('rows: ' + count)\nprint('after')");
    expect(result).toMatchObject({ verdict: "bug", skippable: 2 });
    expect(result.error?.span).toEqual({ line: 2, column: 6, endLine: 2, endColumn: 22 });
    expect(result.error?.operands).toMatchObject([{ text: "count", value: { type: "int", repr: "3" } }]);
    expect(result.blame).toContain("Nothing that we made up");
  });

  test("a failure that depends on a made-up value is never a bug", async () => {
    expect((await completed("import hashlib\nassert hashlib.md5(secret).hexdigest() == 'abc'")).verdict).toBe("stuck");
  });

  test("the user can carry on after a bug", async () => {
    const result = await pinned("print(1 / 0)\nprint('after')", { skip: [1] });
    expect(result).toMatchObject({
      verdict: "runs",
      run: { stdout: "after\n" },
      asides: [{ line: 1, kind: "skipped" }],
    });
  });

  test("a misspelt name can be supplied anyway", async () => {
    const code = "message = 'hi'\nprint(mesage)";
    expect((await completed(code)).misspelt).toBe("mesage");
    expect((await pinned(code, { supply: ["mesage"] })).verdict).toBe("runs");
  });

  test.each([
    ["class Cart:\n    limit = 3\n    def show(self):\n        return limit\nCart().show()", "limit"],
    ["class Cart:\n    def __init__(self):\n        self.size = 1\n        print(size)\nCart()", "size"],
    ["class Grid:\n    n = 2\n    cells = [n for _ in range(3)]", "n"],
    ["def load():\n    rows = [1]\nload()\nprint(rows)", "rows"],
    ["print(one())\ndef one():\n    return 1", "one"],
  ])("a name that is only out of scope is a bug, and can be supplied anyway: %j", async (code, name) => {
    expect(await completed(code)).toMatchObject({ verdict: "bug", misspelt: name, error: { type: "NameError" } });
    expect((await pinned(code, { supply: [name] })).verdict).toBe("runs");
  });

  test.each([
    "def load():\n    rows = [1]\n    return rows\nprint(rows)",
    "class App:\n    def __init__(self):\n        self.config = config\nApp()",
    "class Db:\n    def connect(self):\n        return connect()\nDb().connect()",
  ])("a like name in another scope leaves a gap a gap: %j", async (code) => {
    expect((await completed(code)).verdict).toBe("runs");
  });

  test.each([
    ["import json\nwords = json.load(open('words.json'))\nprint(words('a'))", "TypeError"],
    ["for i in len(items):\n    print(i)", "TypeError"],
    ["with open('a.txt') as f:\n    pass\nf.read()", "ValueError"],
    ["open('a.txt').write('x')", "UnsupportedOperation"],
    ["print(count / 0)", "ZeroDivisionError"],
    ["print(items[len(items)])", "IndexError"],
    ["points = []\npoints.append(x, y)", "TypeError"],
    [
      "with open(path) as path:\n    text = path.read()\nwith open(path, 'w') as path:\n    path.write(line)",
      "TypeError",
    ],
  ])("what no supplied value could avoid is a bug: %j", async (code, type) => {
    expect(await completed(code)).toMatchObject({ verdict: "bug", error: { type } });
  });

  test.each([
    "label = None\nif digest(text)[::-1] == 'ab':\n    label = 'x'\nprint('Label: ' + label)",
    "@app.task\ndef work():\n    pass\nwork.delay()",
    "for name in os.listdir('logs'):\n    json.load(open('logs/' + name))",
    "class Page(http.Controller):\n    pass",
  ])("what another supplied value would have avoided is no bug: %j", async (code) => {
    expect(["runs", "stuck"]).toContain((await completed(code)).verdict);
  });

  test("a constant of a module is never replaced as if it were a call", async () => {
    const code =
      "import socket\nlink = socket.socket(socket.AF_INET)\ntry:\n    link.connect(('h', 1))\nexcept OSError:\n    pass";
    const result = await completed(code);
    expect(result.verdict).toBe("runs");
    expect(result.program).not.toContain("AF_INET =");
  });

  test("Beautiful Soup runs with a parser that the package source may lack", async (context) => {
    await needsModules(context, "bs4");
    expect(
      (await completed("from bs4 import BeautifulSoup\nBeautifulSoup('<p>a</p>', 'lxml').find('p').get_text()"))
        .verdict,
    ).toBe("runs");
  });

  test.each(["rows = 1\nprint(row)", "x_min = 1\nprint(y_min)", "first1 = 1\nprint(first2)"])(
    "a sibling name is no slip: %j",
    async (code) => {
      expect((await completed(code)).verdict).toBe("runs");
    },
  );

  test("a rule that throws is reported and skipped", async () => {
    const broken: Rule = { name: "broken", summary: "", example: "", propose: () => JSON.parse("{") };
    const result = await complete("n += 1", {
      ...knowledge,
      mockRules: [broken, ...knowledge.mockRules],
      runner: testRunner(),
    });
    expect(result.verdict).toBe("runs");
    expect(result.notices[0]).toContain("The rule broken failed");
  });
});

describe("pins", () => {
  test("a value, a type, a file and the input are used as given", async () => {
    const result = await pinned("print(n * 2, type(xs).__name__, open('a.txt').read(), input())", {
      values: { n: { code: "21" }, xs: { type: "tuple" }, gone: { code: "1" } },
      files: [{ path: "a.txt", text: "mine" }],
      stdin: "typed\n",
    });
    expect(result.run?.stdout).toBe("42 tuple mine typed\n");
    expect(result.standIns.map(({ name, source }) => [name, source])).toEqual([
      ["n", "pinned"],
      ["xs", "pinned"],
    ]);
  });

  test("a pin that causes the failure is named, and not changed", async () => {
    const result = await pinned("print(10 / n)", { values: { n: { code: "0" } } });
    expect(result).toMatchObject({ verdict: "stuck", steps: [] });
    expect(result.blame).toContain("`n`, which you pinned");
  });
});

test("many missing names take one step", async () => {
  const result = await completed(Array.from({ length: 30 }, (_, i) => `print(size${i} + 1)`).join("\n"));
  expect(result.verdict).toBe("runs");
  expect(result.steps.map(({ title }) => title)).toEqual(["Defined 30 missing names"]);
});

test("a missing photo is a real JPEG that real numpy and matplotlib work on", async (context) => {
  await needsModules(context, "numpy", "matplotlib");
  const result = await completed("photo = plt.imread('trip.jpg')\nprint(np.flip(photo, 0).shape)");
  expect(result.run?.stdout).toBe("(32, 32, 3)\n");
});
