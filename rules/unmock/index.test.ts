import { expect, test } from "vitest";
import type { Predictor } from "../../src/engine/predictor";
import { complete } from "../../src/engine/testing";
import { createPredictor } from "../../src/predict/predictor";
import { needsModules, testRunner } from "../../src/sandbox/testing";
import { knowledge } from "..";
import { type Case, completed, testRule } from "../testing";
import { swapRules } from ".";

const PREDICTED = "predict-type";
const MENDS: Record<string, Case[]> = {
  "deduce-class": [
    {
      code: "class Dog:\n    def __init__(self, name):\n        self.name = name\n    def bark(self):\n        print(self.name)\n\npet.bark()",
      prints: "Grace\n",
      supplies: 'pet = Dog("Grace")',
    },
  ],
  "deduce-str": [{ code: "print(city.upper())", prints: "OSLO\n" }],
  "deduce-list": [{ code: "prices.sort()\nprint(prices)", prints: "[4.25, 9.5, 12.75]\n" }],
  "deduce-library": [
    {
      code: "rows, columns = df.shape\nprint(rows, columns)",
      prints: "3 2\n",
      supplies: "pd.DataFrame(",
      needs: ["pandas"],
    },
    { code: "print(tally.most_common(1))", prints: "[('a', 3)]\n" },
  ],
};

for (const rule of swapRules) if (rule.name !== PREDICTED) testRule(rule, MENDS[rule.name] ?? [], []);

test.each([
  ["deduce-class", "class Dog:\n    def bark(self):\n        return 1 / 0\n\npet.bark()\nprint('end')"],
  ["deduce-set", "seen.add([1])\nprint('end')"],
  ["deduce-str", "name.upper(1, 2)\nprint('end')"],
])("%s is tried and dropped where the real value loses a line", async (rule, code) => {
  const { steps, run } = await completed(code);
  expect(steps.map((step) => step.rule)).not.toContain(rule);
  expect(run?.reached).toContain(code.split("\n").length);
});

const completeWith = (predictor: Predictor, code: string) =>
  complete(code, { ...knowledge, runner: testRunner(), predictor }, { timeLimitMs: 20_000 });

test("the real model types a name that only the words around it explain", async (context) => {
  await needsModules(context, "numpy");
  const result = await completeWith(
    createPredictor({ onStatus() {} }),
    swapRules.find(({ name }) => name === PREDICTED)?.example ?? "",
  );
  expect(result.steps.at(-1)?.rule).toBe(PREDICTED);
  expect(result.standIns).toMatchObject([{ name: "x", type: "numpy.ndarray", source: "predicted" }]);
  expect(result.standIns[0]?.predictions).toHaveLength(3);
});

test("a prediction that the uses rule out is passed over", async () => {
  const sure: Predictor = { predict: async (queries) => queries.map(() => [{ type: "int", confidence: 0.99 }]) };
  expect((await completeWith(sure, "print(city.upper())")).standIns[0]?.type).toBe("str");
});

test("deduction still works when the model fails", async () => {
  const broken: Predictor = { predict: () => Promise.reject(new Error("no model")) };
  expect((await completeWith(broken, "print(city.upper())")).run?.stdout).toBe("OSLO\n");
});
