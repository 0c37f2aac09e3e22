import { NO_PINS } from "../engine/result";
import type { ProgramFile } from "../program/program";
import type { Input } from "./inputs";
import { type ProgressBar, progressBar } from "./progress";
import { failedRow, type Row, type TaskOptions } from "./row";
import { serve } from "./server";
import { Tab } from "./tab";

const withFiles = (options: TaskOptions, files: ProgramFile[] = []): TaskOptions =>
  files.length > 0 ? { ...options, pins: { ...NO_PINS, ...options.pins, files } } : options;

/** Completes the inputs, `jobs` at a time, and hands over their rows in the inputs' order. */
export async function completeAll(
  build: string,
  inputs: Input[],
  { jobs, options, explore }: { jobs: number; options: TaskOptions; explore?: boolean },
  onRow: (row: Row, input: Input) => void,
): Promise<void> {
  const server = await serve(build, 0);
  const tabs = Array.from({ length: Math.min(jobs, inputs.length) }, () => new Tab(server.url));
  const finished = new Map<number, Row>();
  const waiting = inputs.entries();
  let handed = 0;

  async function work(tab: Tab, bar: ProgressBar): Promise<void> {
    for (const [index, input] of waiting) {
      const row =
        "code" in input
          ? await tab.complete({ code: input.code, options: withFiles(options, input.files), explore })
          : failedRow(input.tooLarge ? "TooLarge" : "BadInput", input.problem);
      finished.set(index, row);
      bar.clear();
      for (let next = finished.get(handed); next; next = finished.get(handed)) {
        finished.delete(handed);
        onRow(next, inputs[handed++] as Input);
      }
      bar.advance();
    }
  }

  try {
    // A browser that cannot start at all is one error, and not a failed row for every snippet.
    if (inputs.some((input) => "code" in input)) {
      const starts = await Promise.allSettled(tabs.map((tab) => tab.open()));
      for (const start of starts) if (start.status === "rejected") throw start.reason;
    }
    const bar = progressBar(inputs.length);
    await Promise.all(tabs.map((tab) => work(tab, bar))).finally(bar.clear);
  } finally {
    await Promise.all(tabs.map((tab) => tab.close()));
    server.close();
  }
}
