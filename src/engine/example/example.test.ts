import { describe, expect, test } from "vitest";
import { knowledge } from "../../../rules";
import { needsModules, testRunner } from "../../sandbox/testing";
import { completion } from "../complete";
import { NO_PINS, type Options, type Progress } from "../result";
import { withExample } from ".";

async function shown(paste: string, given: Options = {}, progress: Progress = {}) {
  const options = { timeLimitMs: 20_000, ...given };
  const first = await completion(paste, { ...knowledge, runner: testRunner() }, options);
  return (await withExample(first, options, progress)).result;
}

/** Each snippet ends with a test of its own input, which is printed only if that input shows the point. */
async function expectTrue(paste: string, claim: string) {
  const result = await shown(paste);
  const { stdout } = await testRunner().run({
    ...result,
    program: `${result.program}print(bool(${claim}))\n`,
    timeLimitMs: 20_000,
  });
  expect(stdout.split("\n").at(-2), result.program).toBe("True");
}

describe("every operation matters", () => {
  test.each([
    ["print(len(set(visits)))", "len(set(visits)) < len(visits)"],
    ["print(title.strip().lower())", "title != title.strip() and title != title.lower()"],
    ["print([abs(n) for n in readings])", "min(readings) < 0 < max(readings)"],
    [
      "print([w for w in line.split() if w.endswith('ing')])",
      "0 < sum(w.endswith('ing') for w in line.split()) < len(line.split())",
    ],
    ["print(set(wanted) - set(owned))", "set(wanted) & set(owned) and set(wanted) - set(owned)"],
    ["print(round(length, 1))", "round(length, 1) != length"],
    ["print(re.sub(r'\\d+', '#', note))", "any(c.isdigit() for c in note) and any(c.isalpha() for c in note)"],
    ["stem = os.path.basename(path)", "stem != path"],
    [
      "import sqlite3\nrows = sqlite3.connect('zoo.db').execute('SELECT name FROM pets WHERE legs > 50').fetchall()",
      "rows",
    ],
  ])("%j", expectTrue);

  test.for([
    ["print(df['rain'].fillna(0))", "df['rain'].isna().any() and df['rain'].notna().any()"],
    ["print(df.drop_duplicates())", "df.duplicated().any() and len(df) <= 10"],
    ["print(df['rain'].rolling(8).sum())", "8 < len(df) <= 10"],
  ] as const)("%j", async ([paste, claim], context) => {
    await needsModules(context, "pandas");
    await expectTrue(paste, claim);
  });

  test("the verdict comes first, and values that already show the point stay", async () => {
    const early: string[] = [];
    const result = await shown("print(sorted(scores))", {}, { onVerdict: ({ program }) => early.push(program) });
    expect(early).toEqual([result.program]);
  });

  test("the change is a step, and the same every time", async () => {
    const [first, second] = [await shown("print(set(tags))"), await shown("print(set(tags))")];
    expect(first.steps.at(-1)).toMatchObject({ rule: "show-the-point", title: "Gave `tags` a repeated value" });
    expect(second.program).toBe(first.program);
  });

  test("a pin is left as it is", async () => {
    const { program } = await shown("print(set(tags))", { pins: { ...NO_PINS, values: { tags: { code: "[1, 2]" } } } });
    expect(program).toContain("tags = [1, 2]\n");
  });

  test("a value that was edited in place gets the import that it calls", async () => {
    const pins = { ...NO_PINS, values: { due: { code: "datetime(1999, 3, 15)" } } };
    expect((await shown("print(due.year)", { pins })).run?.stdout).toBe("1999\n");
  });

  test("other values differ, and still show the point", async () => {
    const results = [];
    for (const variant of [0, 1, 2])
      results.push(await shown("print(len(ids) - len(set(ids)))", { pins: { ...NO_PINS, variant } }));
    expect(new Set(results.map(({ program }) => program)).size).toBe(3);
    for (const { run } of results) expect(Number(run?.stdout)).toBeGreaterThan(0);
  });
});

describe("what a result rests on", () => {
  test.each([
    ["print(math.floor(2.5))", "real"],
    ["print(order.total + 1)", "guessed"],
    ["print(open('notes.txt').read())", "guessed"],
    ["print(input())", "guessed"],
    ["print(convert(3))", "stand-in"],
    ["robot.wave()", "stand-in"],
    ["import no_such_package", "stand-in"],
    ["from urllib.request import urlopen\nurlopen('https://example.com').read()", "stand-in"],
  ])("%j is %s", async (paste, basis) => expect((await shown(paste)).basis).toBe(basis));

  test("the user's own value is real, and a type that they chose is not", async () => {
    const pinned = (pin: { code: string } | { type: string }) =>
      shown("print(n)", { pins: { ...NO_PINS, values: { n: pin } } });
    expect([(await pinned({ code: "4" })).basis, (await pinned({ type: "int" })).basis]).toEqual(["real", "guessed"]);
  });

  test("a stand-in is named, and only its output is marked", async () => {
    const result = await shown("import tensors\nsize = tensors.count(2)\nprint('é😀')\nprint(size + 1)\nprint('end')", {
      display: true,
    });
    expect(result.summary).toContain("Ran, but `tensors` is a stand-in, so the output on line 4 means nothing.");
    expect(result.standInLines).toEqual([2, 4]);
    expect(result.run?.output).toEqual([
      { kind: "stdout", text: "é😀\n" },
      { kind: "stdout", text: "4\n", standIn: true },
      { kind: "stdout", text: "end\n" },
    ]);
  });
});

describe("input beside output", () => {
  test("a silent snippet shows what it changed, in variables and files", async () => {
    const { effects } = await shown(
      "queue = [2, 1]\nlimit = 9\nqueue.sort()\nwith open('out.txt', 'w') as f:\n    f.write('a\\nb')",
      { display: true },
    );
    expect(effects).toMatchObject([
      { name: "queue", before: { items: ["2", "1"] }, after: { items: ["1", "2"] } },
      { name: "limit", before: null, after: { text: "9" } },
      { name: "out.txt", before: null, after: { items: ["a", "b"] } },
    ]);
  });

  test("a chain gives the value after each link", async () => {
    const { chains, effects } = await shown("text = ' A b '\nprint(text.strip().lower().split()[0])", {
      display: true,
    });
    expect(effects).toEqual([]);
    expect(chains?.[0]?.links.map(({ text }) => text)).toEqual(["text", ".strip()", ".lower()", ".split()", "[0]"]);
    expect(chains?.[0]?.links[2]?.view).toEqual({ kind: "text", text: "'a b'" });
  });
});
