import { readFile } from "node:fs/promises";
import { isBatch } from "../../src/cli/inputs";
import type { Row } from "../../src/cli/row";
import { printTable } from "../table";
import type { Observe } from "./sandbox";
import { type Sample, type Scores, score } from "./score";

/** What the benchmark's files say of each snippet, by its code. The product is never shown this. */
async function samplesIn(paths: string[]): Promise<Map<string, Sample>> {
  const texts = await Promise.all(paths.filter(isBatch).map((path) => readFile(path, "utf8")));
  const samples = texts
    .flatMap((text) => text.split("\n"))
    .flatMap((line): Sample[] => {
      try {
        return [JSON.parse(line.trim()) ?? {}];
      } catch {
        return [];
      }
    });
  return new Map(samples.map((sample) => [sample.code, sample]));
}

/** Runs each result again in plain CPython, and prints the figures that docs/results.md defines. */
export async function printChecked(results: { code: string; row: Row }[], paths: string[], observe: Observe) {
  const samples = await samplesIn(paths);
  const all: Scores[] = [];
  for (const { code, row } of results) all.push(await score(samples.get(code) ?? { code }, row, observe));
  const table = Object.keys(all[0] ?? {}).flatMap((figure) => {
    const values = all.map((scores) => scores[figure]).filter((value) => value !== undefined);
    const sum = values.reduce((total: number, value) => total + Number(value), 0);
    return values.length ? [[figure, values.length, (sum / values.length).toFixed(3)]] : [];
  });
  printTable("Checked in plain CPython", ["Figure", "Snippets", "Mean"], table);
}
