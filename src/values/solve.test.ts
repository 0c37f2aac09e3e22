import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readSource } from "../libraries/source";
import { Writer } from "../program/writer";
import { loadParser } from "../python/tree";
import { ITEM } from "../python/uses";
import {
  type Constraint,
  conflictsIn,
  givenBy,
  members,
  onWhole,
  type Requirement,
  sizes,
  types,
  values,
} from "./constraint";
import { otherValues } from "./other-values";
import { constrain, makeSupply, type Supply } from "./supply";

const parse = await loadParser();
const written = ({ shape }: Supply) => new Writer(() => false).expression(shape);
type Change = [path: string[], ...requirements: Requirement[]];

/** The supply for `x` in the code, after each change in turn. */
function solved(code: string, changes: Change[] = [], constraints: Constraint[] = []): Supply {
  const source = readSource(code, parse);
  return changes.reduce(
    (supply, [path, ...requirements]) => constrain(source, supply, path, requirements),
    makeSupply(source, { role: "name", name: "x", constraints }),
  );
}

const above = (bound: number): Requirement => ({ kind: "compare", op: ">", bound });
const below = (bound: number): Requirement => ({ kind: "compare", op: "<", bound });

describe("uses alone", () => {
  test.each([
    ["x[4] + 1", "[3, 1, 2, 5, 4]"],
    ["a, b = x\na + b", "(3, 1)"],
    ["if x > 40: pass", "41"],
    ["for n in (1, 2):\n    x.append(n)", "[]"],
    ["if x != 'on': raise ValueError", '"on"'],
    ["x.remove(7)\nx.sort()", "[3, 1, 2, 7]"],
  ])("%j gives %s", (code, value) => expect(written(solved(code))).toBe(value));

  test.each([
    ['name = x.split("/")[-1]', "https://example.com/page"],
    ['folder, name = x.rsplit("/", 1)', "https://example.com/page"],
    ['print(x.split("/")[5])', "https://example.com/page/lime/pear"],
    ['page, query = x.split("?")', "https://example.com/page?world"],
    ['int(x.split("/")[-1])', "https://example.com/page/2"],
  ])("an address stays one, and has the fields for %j", (code, address) =>
    expect(written(solved(`import requests\n${code}\nrequests.get(x)`))).toBe(JSON.stringify(address)),
  );

  test("a column that is parsed as dates holds different ones", () => {
    const table = solved(
      'import pandas as pd\npd.to_datetime(x["when"])',
      [],
      onWhole("run", ...types("pandas.DataFrame")),
    );
    expect(written(table)).toContain('"when": ["2024-03-15", "2024-01-08", "2024-07-22"]');
  });

  const TABLE = { price: [9.5, 4.25, 12.75], motto: ["motto 3", "motto 4", "motto 5"] };
  test.each([
    "x.apply(lambda row: (row.price * 2, row.motto.upper(), row.name), axis=1)",
    "def label(row):\n    return row['price'] * 2, row.motto.upper()\nx.dropna().apply(label, axis='columns')",
    "for _, row in x.iterrows():\n    print(row.price * 2, row.motto.upper())",
    "for row in x.itertuples():\n    print(row.Index, row[1], row.price * 2, row.motto.upper())",
  ])("a table has the columns that its rows are asked for in %j", (code) => {
    const table = written(solved(code, [], onWhole("run", ...types("pandas.DataFrame"))));
    expect(JSON.parse(table.slice(table.indexOf("(") + 1, -1))).toEqual(TABLE);
  });

  test("a function that is applied to each column asks for no column", () => {
    const code = "x.apply(lambda column: column.price)";
    expect(written(solved(code, [], onWhole("run", ...types("pandas.DataFrame"))))).not.toContain("price");
  });

  test("data that a function walks recursively ends after a few levels", () => {
    const walk =
      "def walk(node):\n    print(node['name'])\n    for child in node['children']:\n        walk(child)\nwalk(x)";
    expect(written(solved(walk))).toContain('"children": []');
    expect(written(solved(walk)).length).toBeLessThan(400);
  });
});

describe("constraints", () => {
  test("bounds accumulate", () => {
    expect(written(solved("x + 1", [[[], above(10)]]))).toBe("11");
    expect(
      written(
        solved("x + 1", [
          [[], above(10)],
          [[], below(11)],
        ]),
      ),
    ).toBe("10.5");
  });

  test("a bound moves only the items that break it", () => {
    expect(written(solved("sum(x)", [[[ITEM], above(1)]]))).toBe("[3, 2, 2]");
  });

  test("of two that conflict the later holds, and the pair is reported", () => {
    const supply = solved("x + 1", [
      [[], above(10)],
      [[], below(0)],
    ]);
    expect(written(supply)).toBe("-1");
    expect(conflictsIn(supply.constraints)).toMatchObject([[above(10), below(0)]]);
  });

  test("a type that gave way to another is no conflict", () => {
    expect(
      conflictsIn(
        solved("print(x)", [
          [[], ...types("int")],
          [[], ...types("str")],
        ]).constraints,
      ),
    ).toEqual([]);
  });

  test("a run outranks a use", () => {
    expect(written(solved("x['a'] + x['b']", [[[], { kind: "lacks", item: "a" }]]))).not.toContain('"a"');
  });

  test("a new type sweeps away what was inside the old value, and nothing beside it", () => {
    const code = "print(x.user.age + 1, x.user_id + 1)";
    const changes: Change[] = [
      [[".user", ".age"], ...values([77])],
      [[".user_id"], ...values([99])],
    ];
    expect(written(solved(code, changes))).toContain("age=77");
    const retyped = written(solved(code, [...changes, [[".user"], ...types("object")]]));
    expect(retyped).toContain("user_id=99");
    expect(retyped).not.toContain("age=77");
  });

  test("a value that we spelt out gives way to a later size", () => {
    const spelt: Requirement = { kind: "code", code: "[9, 9]", type: "list" };
    expect(
      written(
        solved("sum(x)", [
          [[], spelt],
          [[], ...sizes(1)],
        ]),
      ),
    ).toBe("[3]");
  });
});

test.each(["pin", "post"] as const)("a value from the %s never changes", (origin) => {
  const requirement = fc.constantFrom<Requirement>(
    ...types("int", "str", "dict", "object"),
    ...values([0, "", null]),
    ...sizes(0, 7),
    ...members("extra"),
    above(100),
    { kind: "has", item: 5 },
    { kind: "code", code: "other" },
  );
  const change = fc.tuple(fc.constantFrom<string[]>([], [ITEM]), requirement);
  const given = fc.constantFrom<Requirement>({ kind: "code", code: "[4, 2]" }, ...types("list", "tuple"));
  fc.assert(
    fc.property(given, fc.array(change, { maxLength: 6 }), (identity, changes) => {
      const start = onWhole(origin, identity);
      const after = solved("sum(x)", changes, start);
      expect(written(after)).toBe(written(solved("sum(x)", [], start)));
      expect(givenBy(after, [ITEM])).toBe(origin);
    }),
    { seed: 13, numRuns: 200 },
  );
});

test("other values suit the site and the purpose", () => {
  expect(otherValues(solved("x + 1").sites[0], "vary", [40]).slice(0, 4)).toEqual(values([0, 40, 41, 39]));
  expect(otherValues(solved("x['a']").sites[0], "edge")).toEqual([{ kind: "lacks", item: "a" }]);
  expect(otherValues(solved("x(1)").sites[0], "vary")).toEqual([]);
});

test("a stand-in module has every submodule, however many are asked for", () => {
  const uses = (i: number) => Array.from({ length: 40 }, (_, j) => `print(name${i}.part${j})`).join("\n");
  const code = Array.from({ length: 100 }, (_, i) => `from big.sub${i} import name${i}\n${uses(i)}`).join("\n");
  const { shape } = makeSupply(readSource(code, parse), { role: "module", name: "big" });
  expect(shape.kind === "module" && shape.members.map(([, member]) => member.kind)).toEqual(Array(100).fill("module"));
});
