import { expect, test } from "vitest";
import { knowledge } from "../../rules";
import { completed } from "../../rules/testing";
import { readSource } from "../libraries/source";
import { EMPTY_CONTEXT } from "../program/context";
import { loadParser } from "../python/tree";
import { testRunner } from "../sandbox/testing";
import { values } from "../values/constraint";
import { type Attempt, ended, lineage } from "./attempt";
import type { Goal } from "./goal";
import { changing } from "./refine";
import { FULL_BUDGET, Search } from "./search";
import { acquit, judge } from "./verdict";
import { Workbench } from "./workbench";

async function benchFor(code: string) {
  const bench = new Workbench(readSource(code, await loadParser()), { ...knowledge, runner: testRunner() });
  return { bench, start: await bench.run(EMPTY_CONTEXT) };
}

async function incidentOf(code: string, runs = 1) {
  const { bench, start } = await benchFor(code);
  const attempt = await new Search(bench, { runs, patience: runs }).from(start);
  if (!attempt.outcome.failure) throw new Error("It did not fail");
  return bench.situation(attempt, attempt.outcome.failure).incident;
}

test("an incident finds operands by their place, and not by their text", async () => {
  const incident = await incidentOf("def f(n):\n    return n + 1\nn = 5\nf('five')", 0);
  const [inner] = incident.operands;
  const outer = incident.source.all("identifier").findLast(({ text }) => text === "n");
  expect(incident.fault).toEqual({ kind: "operands", operator: "+", types: ["str", "int"] });
  expect(incident.valueOf(inner)?.literal).toBe("five");
  expect(incident.valueOf(outer)).toBeUndefined();
  expect(incident.frames.map(({ span }) => span.line)).toEqual([4, 2]);
});

test.for<[string, string[]]>([
  ["print('n: ' + len(rows))", []],
  ["print(1 / (count - count))", ["count"]],
  ["print(count / 0)", []],
  ["print(rows[len(rows)])", []],
])("the supplies that reach the failure of %j", async ([code, names]) => {
  expect((await incidentOf(code)).suspects().map(({ supply }) => supply.name)).toEqual(names);
});

test("a search stops at its budget, and each step names its rule", async () => {
  const { bench, start } = await benchFor("print(math.pi)\nprint(os.sep)\nprint(sys.platform)");
  const short = await new Search(bench, { runs: 2, patience: 9 }).from(start);
  expect(lineage(short).map(({ origin }) => origin?.rule)).toEqual([undefined, "add-import", "add-import"]);
  expect(ended(short)).toBe(false);
  expect(ended(await new Search(bench).from(short))).toBe(true);
});

test("a goal steers a program that already ends, by the steps that bring it nearer", async () => {
  const { bench, start } = await benchFor("print(count + 0)");
  const printed = ({ outcome }: Attempt) => Number(outcome.stdout);
  const goal: Goal = {
    name: "reach-forty",
    isMet: (attempt) => printed(attempt) >= 40,
    nearness: printed,
    *steer(attempt) {
      const situation = bench.situationAt(attempt, bench.source.tree);
      const [suspect] = situation.incident.suspects("value", bench.source.freeReads("count"));
      for (const by of suspect ? [-20, 20] : [])
        yield changing(situation, suspect, values([printed(attempt) + by]), `${by}`, "");
    },
  };
  const first = await new Search(bench).from(start);
  const steered = lineage(await new Search(bench, FULL_BUDGET, goal).from(first)).slice(lineage(first).length);
  expect(steered.map(({ origin }) => `${origin?.rule} ${origin?.patch.title}`)).toEqual([
    "reach-forty 20",
    "reach-forty 20",
  ]);
});

test.for([
  ["print('n: ' + len(rows))", "bug"],
  ["assert age > 65\nassert age < 18", "bug"],
  ["import hashlib\nassert hashlib.md5(secret).hexdigest() == 'abc'", "stuck"],
])("the verdict on %j does not depend on the budget", async ([code = "", verdict]) => {
  for (const runs of [2, 400]) {
    const { bench, start } = await benchFor(code);
    const attempt = await new Search(bench, { runs, patience: 28 }).from(start);
    expect(judge(bench, attempt, await acquit(bench, attempt)).verdict).toBe(verdict);
  }
});

test("a list that an item is removed from is a real list, and holds the item", async () => {
  const { basis, run } = await completed("guests.remove(who)\nprint(type(guests).__name__)");
  expect([basis, run?.stdout]).toEqual(["guessed", "list\n"]);
});
