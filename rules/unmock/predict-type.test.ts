import { expect, test } from "vitest";
import { complete } from "../../src/engine/complete";
import type { Predictor } from "../../src/engine/predictor";
import { createPredictor } from "../../src/predict/predictor";
import { needsModules, testRunner } from "../../src/sandbox/testing";
import { knowledge } from "..";
import { predictType } from "./predict-type";

const completeWith = (predictor: Predictor, code: string) =>
  complete(code, { ...knowledge, runner: testRunner(), predictor }, { timeLimitMs: 20_000 });

test("the real model types a name that only the words around it explain", async (context) => {
  await needsModules(context, "numpy");
  const result = await completeWith(createPredictor({ onStatus() {} }), predictType.example);
  expect(result.steps.at(-1)?.rule).toBe("predict-type");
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
