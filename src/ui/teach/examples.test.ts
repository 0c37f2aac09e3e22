import { expect, test } from "vitest";
import { knowledge } from "../../../rules";
import type { Result } from "../../engine/result";
import { complete } from "../../engine/testing";
import { createPredictor } from "../../predict/predictor";
import { loadParser } from "../../python/tree";
import { needsModules, testRunner } from "../../sandbox/testing";
import { type Example, GALLERY } from "./examples";

const EXAMPLES = Object.values(GALLERY).flat();
const predictor = createPredictor();

function section(heading: string, text = ""): string[] {
  return text ? [`${heading}:`, text.trimEnd().replace(/^(?=.)/gm, "    ")] : [];
}

function transcribe(title: string, { verdict, summary, steps, error, program, files, stdin, run }: Result): string {
  return [
    `=== ${title}`,
    // Which line a loop is on when time runs out is chance.
    `${verdict}: ${verdict === "limit" ? summary.replace(/line \d+/, "line N") : summary}`,
    ...section("Steps", steps.map((step) => `${step.rule}: ${step.title}`).join("\n")),
    ...section("Error", error?.explanation),
    ...section("main.py", program),
    ...files.flatMap(({ path, text }) => section(path, text ?? "(not text)")),
    ...section("Input", stdin),
    ...section("Output", run?.stdout),
    "",
  ].join("\n");
}

async function runAll(examples: Example[]): Promise<{ results: Result[]; transcript: string }> {
  await loadParser();
  const results: Result[] = [];
  const parts: string[] = [];
  for (const { title, code } of examples) {
    const result = await complete(code, { runner: testRunner(), predictor, ...knowledge });
    results.push(result);
    parts.push(transcribe(title, result));
  }
  return { results, transcript: parts.join("\n") };
}

test("the gallery shows every verdict and stage, as its transcript says", async () => {
  const { results, transcript } = await runAll(EXAMPLES.filter(({ needs }) => !needs));
  await expect(transcript).toMatchFileSnapshot("./transcript.txt");
  expect(new Set(results.map(({ verdict }) => verdict))).toEqual(
    new Set(["runs", "bug", "stuck", "limit", "not-python"]),
  );
  expect(new Set(results.flatMap(({ steps }) => steps.map(({ stage }) => stage)))).toEqual(
    new Set(["intake", "mock", "unmock"]),
  );
});

test("the examples that load packages do as their transcript says", async (context) => {
  const examples = EXAMPLES.filter(({ needs }) => needs);
  await needsModules(context, ...examples.flatMap(({ needs }) => needs ?? []));
  await expect((await runAll(examples)).transcript).toMatchFileSnapshot("./transcript-packages.txt");
});
