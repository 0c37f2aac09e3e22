import { afterAll, describe, expect, test } from "vitest";
import labels from "../../models/labels.json";
import reference from "../../models/reference.json";
import type { Prediction, TypeQuery } from "../engine/predictor";
import { isFarSlower, suitsWebGpu } from "./backend";
import { type ClosablePredictor, createPredictor, type PredictorOptions, type PredictorStatus } from "./predictor";
import { loadRanker } from "./ranker";

const started: ClosablePredictor[] = [];

function start(options: PredictorOptions = {}) {
  const statuses: PredictorStatus[] = [];
  const predictor = createPredictor({ ...options, onStatus: (status) => statuses.push(status) });
  started.push(predictor);
  return { statuses, ...predictor };
}

afterAll(() => {
  for (const { close } of started) close();
});

test("closing answers the calls in progress and later ones with null", async () => {
  const { predict, close } = start();
  const pending = predict(queries);
  close();
  expect([await pending, await predict(queries)]).toEqual([null, null]);
});

const queries: TypeQuery[] = reference.map(({ code, name, seen }) => ({ code, name, seen }));
const inLabelOrder = (rankings: Prediction[][] | null) =>
  rankings?.map((ranking) => labels.map((label) => ranking.find(({ type }) => type === label)?.confidence ?? -1));
const closeTo = (rows: number[][] = []) => rows.map((row) => row.map((value) => expect.closeTo(value, 3)));
const asTrained = closeTo(reference.map(({ probabilities }) => probabilities));
const adapter = await navigator.gpu?.requestAdapter();
const wasm = start({ backend: "wasm" });

describe("on wasm", () => {
  test("gives the probabilities that training saw", async () => {
    expect(inLabelOrder(await wasm.predict(queries))).toEqual(asTrained);
    expect(wasm.statuses).toEqual(["loading", "wasm"]);
  });

  test.each([
    ["number += 1", "number", "int"],
    ["print(df.groupby('city').mean())", "df", "pandas.DataFrame"],
    ["import os\nprint(os.listdir(path))", "path", "str"],
    ["self.total = self.count + 1", "self", "object"],
    ["ax.set_xlabel('Year')", "ax", "matplotlib.Axes"],
    ["for item in items:\n    print(item)", "items", "list"],
    ["for key, value in config.items():\n    print(key, value)", "config", "dict"],
    ["import numpy as np\nprint(np.transpose(grid))", "grid", "numpy.ndarray"],
  ])("%j", async (code, name, type) => {
    expect((await wasm.predict([{ code, name, seen: [] }]))?.[0]?.[0]?.type).toBe(type);
  });

  test("heeds what the uses ask for", async () => {
    const asked = [["upper", "split"], ["append"], ["keys", "__getitem__"]];
    const rankings = await wasm.predict(asked.map((seen) => ({ code: "show(thing)", name: "thing", seen })));
    expect(rankings?.map(([best]) => best?.type)).toEqual(["str", "list", "dict"]);
  });

  test("answers overlapping calls, an empty one, and text that is not Python", async () => {
    const odd = ["", "def (:\n\0 '", `${"(".repeat(5000)}x${")".repeat(5000)}`, `y = x${" + x".repeat(5000)}`];
    const [none, rankings, usual] = await Promise.all([
      wasm.predict([]),
      wasm.predict(odd.map((code) => ({ code, name: "x", seen: ["é"] }))),
      wasm.predict(queries),
    ]);
    expect(none).toEqual([]);
    const totals = rankings?.map((ranking) => ranking.reduce((sum, { confidence }) => sum + confidence, 0));
    expect(totals).toEqual(odd.map(() => expect.closeTo(1)));
    expect(inLabelOrder(usual)).toEqual(asTrained);
  });

  test("keeps 100 names of a 10,000-line snippet in order", async () => {
    const use = (i: number) => (i % 2 ? `v${i % 100}.append(${i})` : `print(v${i % 100}.upper())`);
    const code = Array.from({ length: 10_000 }, (_, i) => use(i)).join("\n");
    const names = Array.from({ length: 100 }, (_, i) => `v${i}`);
    const rankings = await wasm.predict(names.map((name) => ({ code, name, seen: [] })));
    expect(rankings?.map(([best]) => best?.type)).toEqual(names.map((_, i) => (i % 2 ? "list" : "str")));
  });
});

describe("choosing a backend", () => {
  test("takes WebGPU only on a real adapter", async () => {
    const { predict, statuses } = start();
    await predict([]);
    expect(statuses).toEqual(["loading", adapter && !adapter.info.isFallbackAdapter ? "webgpu" : "wasm"]);
  });

  test.each([
    ["Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/156.0.0.0 Safari/537.36", true],
    ["Mozilla/5.0 (X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0", false],
    ["Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/26.0 Safari/605.1.15", false],
    ["Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 CriOS/156.0.0.0 Mobile/15E148 Safari/604.1", false],
  ])("for %s, WebGPU is tried: %s", (userAgent, isTried) => {
    expect([suitsWebGpu(userAgent, true), suitsWebGpu(userAgent, false)]).toEqual([isTried, false]);
  });

  test("a GPU is given up only when it is slow enough to notice, and far slower than wasm", () => {
    expect([isFarSlower(6, 1), isFarSlower(30, 20), isFarSlower(100, 2)]).toEqual([false, false, true]);
  });

  test("a software adapter is timed and given up, with no second build", async ({ skip }) => {
    skip(!adapter?.info.isFallbackAdapter, "this browser has no software adapter");
    const { predict, statuses } = start({ backend: "webgpu" });
    expect(inLabelOrder(await predict(queries))).toEqual(asTrained);
    expect(statuses).toEqual(["loading", "wasm"]);
  });

  // One session serves both, as compiling its shaders in software is slow.
  test("WebGPU gives the same probabilities, and hands over to wasm when its device is lost", async ({ skip }) => {
    skip(!adapter, "this browser has no WebGPU adapter");
    const backends: string[] = [];
    const rank = await loadRanker({ backend: "webgpu", insist: true }, (backend) => backends.push(backend));
    expect(inLabelOrder(await rank(queries))).toEqual(asTrained);
    expect(backends).toEqual(["webgpu"]);
    const device = await (await import("onnxruntime-web/jspi")).env.webgpu.device;
    device.destroy();
    expect(inLabelOrder(await rank(queries))).toEqual(asTrained);
    expect(backends).toEqual(["webgpu", "wasm"]);
  });
});

/** The test server answers an unknown path with the app's page, so a path cannot stand for a missing file. */
function revokedUrl(): string {
  const url = URL.createObjectURL(new Blob());
  URL.revokeObjectURL(url);
  return url;
}

test.each([
  ["missing", revokedUrl()],
  ["damaged", "data:application/octet-stream,not a model"],
])("gives null when the weights are %s", async (_, weightsUrl) => {
  const { predict, statuses } = start({ weightsUrl });
  expect(await predict(queries)).toBeNull();
  expect(await predict(queries)).toBeNull();
  expect(statuses).toEqual(["loading", "failed"]);
});
