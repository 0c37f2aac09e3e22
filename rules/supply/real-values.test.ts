import { expect, test } from "vitest";
import { needsModules } from "../../src/sandbox/testing";
import { completed } from "../testing";

test.each([
  ["for k in range(len(marks) + 1):\n    print(marks[k])", "IndexError"],
  ["Limit = 5\nprint(limit + 1)", "NameError"],
  ["size = 'large'\nprint(size == large)", "NameError"],
])("%j is a bug, and no value hides it", async (code, type) => {
  expect(await completed(code)).toMatchObject({ verdict: "bug", error: { type } });
});

test.each([
  ["for k in range(len(marks) - 1):\n    print(marks[k + 1])", "runs"],
  ["class Shop:\n    pass\nprint(shop)", "runs"],
  ["print('-'.join(list))", "runs"],
  ["log(['a', 'b'])", "runs"],
  ["for row in ...:\n    print(row)", "stuck"],
  ["assert double(21) == 42", "stuck"],
])("%j is no bug", async (code, verdict) => expect((await completed(code)).verdict).toBe(verdict));

test.each([
  ["for n in (4, 5):\n    subtotal = subtotal + n\nprint(subtotal)", "9\n"],
  ["for n in (4, 5):\n    product *= n\nprint(product)", "20\n"],
  ["for n in (4, 5):\n    found.append(n)\nprint(found)", "[4, 5]\n"],
  ["for c in 'ab':\n    text += c + '.'\nprint(text)", "a.b.\n"],
])("an accumulator starts from nothing: %j", async (code, printed) => {
  expect((await completed(code)).run?.stdout).toBe(printed);
});

test("a guessing game gets every guess", async () => {
  const { verdict, stdin } = await completed(
    "import random\nsecret = random.randint(1, 7)\nwhile int(input()) != secret:\n    print('no')",
  );
  expect([verdict, stdin]).toEqual(["runs", "4\n2\n6\n1\n3\n5\n7\n"]);
});

test("a paged reply has a last page", async () => {
  const code =
    "import json\nfrom urllib.request import urlopen\nlink = 'https://example.com/1'\nwhile link:\n    page = json.load(urlopen(link))\n    link = page['next']";
  const { verdict, steps } = await completed(code);
  expect([verdict, steps.map(({ rule }) => rule)]).toEqual(["runs", ["canned-reply"]]);
});

test("a table stays a table, and a method that pandas lacks is a bug", async (context) => {
  await needsModules(context, "pandas");
  const result = await completed("import pandas as pd\nprint(df.remove_blanks('city'))");
  expect(result).toMatchObject({ verdict: "bug", basis: "guessed", standIns: [{ type: "pandas.DataFrame" }] });
});

test.for([
  "print(one.merge(two, on='sku', how='left'))",
  "print(df.xs('north', level='zone'))",
  "print(df.reset_index(level=['zone', 'shop']))",
  "print(df.pivot_table(index='when', values='sold').resample('YS').sum())",
  "print(df.town.str.upper())",
  "df['due'] = df.apply(lambda row: row.price * 2, axis=1)",
])("real pandas does the work in %j", async (code, context) => {
  await needsModules(context, "pandas");
  expect(await completed(code)).toMatchObject({ verdict: "runs", basis: "guessed" });
});
