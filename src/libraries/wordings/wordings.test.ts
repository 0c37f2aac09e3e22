import { expect, test } from "vitest";
import { needsModules, runProgram } from "../../sandbox/testing";
import { readMessage, WORDINGS } from ".";

const STANDARD =
  "asyncio, base64, binascii, collections, csv, dataclasses, datetime, decimal, hashlib, heapq, io, json, math, numbers, os, pathlib, pickle, random, re, sqlite3, struct, time, urllib.request";
const ALIASES = { np: "numpy", pd: "pandas" };

async function failureOf(context: Parameters<typeof needsModules>[0], code: string) {
  const used = (name: string) => new RegExp(`\\b${name}\\.`).test(code);
  const aliased = Object.entries(ALIASES).filter(([alias]) => used(alias));
  const imported = [...code.matchAll(/^import (\w+)/gm)].map(([, name]) => name as string);
  const isStandard = (name: string) => STANDARD.includes(name);
  await needsModules(context, ...aliased.map(([, name]) => name), ...imported.filter((name) => !isStandard(name)));
  const imports = [...STANDARD.split(", ").filter(used), ...aliased.map(([alias, name]) => `${name} as ${alias}`)];
  return (await runProgram(`${imports.map((name) => `import ${name}\n`).join("")}${code}\n`)).failure;
}

const examples = WORDINGS.flatMap(({ phrases }) => Object.entries(phrases)).filter(([, example]) => example);

test.for(examples)("the real thing still says: %s", async ([phrase, example], context) => {
  const failure = await failureOf(context, example);
  expect(failure && readMessage(failure.classes, failure.message)?.phrase, failure?.message).toBe(phrase);
});

test.for<[string, object]>([
  ["total = 1\nprint(totl)", { kind: "name", name: "totl", scope: "global", near: "total" }],
  ["def f():\n    n += 1\nf()", { kind: "name", name: "n", scope: "local" }],
  ["def f():\n    (lambda: n)()\n    n = 1\nf()", { kind: "name", name: "n", scope: "enclosing" }],
  ["[].apend(1)", { kind: "attribute", name: "apend", owner: { type: "list" }, near: "append" }],
  ["np.NaN", { kind: "attribute", name: "NaN", owner: { type: "module", name: "numpy" } }],
  ["np.float(1)", { kind: "attribute", name: "float", owner: { name: "numpy" } }],
  ["from math import sqr", { kind: "import", module: "math", name: "sqr", near: "sqrt" }],
  ["from no_such_thing import x", { kind: "module", name: "no_such_thing" }],
  ["open('a b.txt')", { kind: "file", path: "a b.txt", wanted: "any" }],
  ["{}['it\\'s']", { kind: "key", keys: ["it's"] }],
  ["{}[1, 2]", { kind: "key", keys: [], repr: "(1, 2)" }],
  ["pd.DataFrame({'a': [1]})[['b', 7]]", { kind: "key", keys: ["b", 7] }],
  ["input()", { kind: "input" }],
  ["json.loads('a')", { kind: "text", format: "json", text: "a" }],
  ["int('1\\n2')", { kind: "text", format: "int", text: "1\n2" }],
  ["1 // 0", { kind: "zero" }],
  ["x = 1\nx += 'a'", { kind: "operands", operator: "+=", types: ["int", "str"] }],
  ["1 <= 'a'", { kind: "operands", operator: "<=", types: ["int", "str"] }],
  ["class A:\n    def f(self, a, b): pass\nA().f()", { problem: "missing", callee: "A.f", names: ["a", "b"] }],
  ["(lambda: 1)(2)", { kind: "arguments", problem: "surplus", callee: "<lambda>", takes: 0, given: 1 }],
  ["[].insert(1)", { kind: "arguments", problem: "missing", takes: 2, given: 1 }],
  ["a, b, *c = [1]", { kind: "unpack", problem: "few", expected: 2, got: 1 }],
  ["np.ones((2, 3)) + np.ones(4)", { kind: "shapes", shapes: [[2, 3], [4]] }],
  ["np.ones(2)[-5]", { kind: "index", index: -5, axis: 0, size: 2 }],
  // The program's own words are never read as Python's.
  ["raise TypeError('must be str, not int')", { kind: "raise" }],
  ["assert 1 > 2", { kind: "raise" }],
  ["raise 1", { kind: "type", wanted: "exception" }],
  ["math.factorial(-1)", { kind: "other" }],
])("the fault of %j", async ([code, fault], context) => {
  expect((await failureOf(context, code))?.fault).toMatchObject(fault);
});
