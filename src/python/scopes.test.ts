import fc from "fast-check";
import { expect, test } from "vitest";
import { runProgram } from "../sandbox/testing";
import { scopeOf } from "./scopes";
import oracle from "./scopes.oracle.py?raw";
import { sourceOf } from "./testing";
import { isA, type Node } from "./tree";

// `N` and `M` stand for names. Each function gets a line of its own, which identifies it.
const STATEMENTS = [
  "N = M",
  "print(N, key=M.attribute)",
  "N, *M = rows",
  "import os.path as N",
  "from os import N",
  "for N in M: pass",
  "with M as N: pass",
  "with rows as (N, M): pass",
  "try: pass\nexcept M as N: pass",
  "print(N := M)",
  "print(lambda N=M: (N, M))",
  "print(N for N in M)",
  "print(N for row in rows for N in M)",
  "match M:\n  case [one, *N]: pass",
  "match rows:\n  case M(real=N): pass",
  "match rows:\n  case 1 | 2 as N: pass",
];
const HEADS = ["def run():", "def run(N, *, other=M):", "async def run(*N):", "class Box:", "class Box(M):"];

const name = fc.constantFrom("a", "b", "c");
const oneOf = (templates: string[]) =>
  fc.tuple(fc.constantFrom(...templates), name, name).map(([text, n, m]) => text.replaceAll("N", n).replaceAll("M", m));

function block(depth: number): fc.Arbitrary<string> {
  if (depth === 0) return oneOf(STATEMENTS);
  const declaration = oneOf(["pass", "pass", "pass", "global N", "nonlocal N"]);
  const nested = fc.tuple(oneOf(HEADS), declaration, block(depth - 1)).map((parts) => {
    const [head, ...body] = parts.join("\n").split("\n");
    return [head, ...body.map((line) => `  ${line}`)].join("\n");
  });
  return fc.array(fc.oneof(oneOf(STATEMENTS), nested), { minLength: 1, maxLength: 4 }).map((all) => all.join("\n"));
}

async function ownersIn(code: string): Promise<string[]> {
  const { scopes } = await sourceOf(code);
  const found = scopes.all().flatMap(({ name, scope, reads, bindings }) => {
    const users: Node[] = [...reads.map(scopeOf), ...(bindings.length ? [scope] : [])];
    return users
      .filter((user) => name.length === 1 && !isA(user, "module", "class_definition"))
      .map((user) => `${name} in ${user.line} of ${scope.parent ? scope.line : 0}`);
  });
  return [...new Set(found)].sort();
}

test("names belong to the scopes that symtable says", async () => {
  const programs = fc.sample(block(3), { seed: 1, numRuns: 400 });
  const { output } = await runProgram(oracle, { stdin: JSON.stringify(programs) });
  const judged: (string[] | null)[] = JSON.parse(
    output.map((item) => (item.kind === "stdout" ? item.text : "")).join(""),
  );
  expect(judged.filter((owners) => owners?.length).length).toBeGreaterThan(100);
  for (const [i, code] of programs.entries()) if (judged[i]) expect(await ownersIn(code), code).toEqual(judged[i]);
});

test.each([
  ["print(x)\nx = 1", true],
  ["x = 1\nprint(x)", false],
  ["if flag:\n    x = 1\nprint(x)", true],
  ["print([x for x in rows], x)", true],
  ["print([x for x in rows])", false],
  ["def f(rows):\n    return [x for row in rows if (x := row)], x", false],
  ["class Box:\n    x = x", true],
  ["x += 1", true],
])("in %j, x may come from outside: %s", async (code, isFree) => {
  expect((await sourceOf(code)).freeReads("x").length > 0).toBe(isFree);
});
