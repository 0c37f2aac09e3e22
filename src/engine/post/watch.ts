import { layoutOf } from "../../program/layout";
import { renderProject } from "../../program/render-project";
import type { PostTask, Work } from "./task";
import watcher from "./watch.py?raw";

const MARK = "\x1e";

/** How a program calls a function of `watch.py`, with no line added for an import. */
export const watching = (name: "shown" | "divide"): string => `__import__("_understudy_watch").${name}`;

/** What was printed up to a call of the watcher, and what that call told. */
export interface Told {
  printed: string;
  place: number;
  facts: unknown[];
}

/** Runs the completed program once more, with other text for the snippet's lines. Nobody is shown this run. */
export async function watch({ bench, attempt }: Work, lines: string[], task: PostTask): Promise<Told[]> {
  const { program, files, stdin, argv } = renderProject({ ...layoutOf(bench.source), lines }, attempt.context);
  const job = { program, files: [...files, { path: "_understudy_watch.py", text: watcher }], stdin, argv };
  const outcome = await bench.runAside({ ...job, timeLimitMs: attempt.timeLimitMs, seed: task.options.seed });
  task.spentMs += outcome.ms;
  const parts = outcome.stdout.split(MARK);
  return parts.flatMap((part, i) => {
    const [place, ...facts] = i % 2 === 1 ? toldIn(part) : [];
    return typeof place === "number" ? [{ printed: parts[i - 1] ?? "", place, facts }] : [];
  });
}

/** The program may print the mark itself. */
function toldIn(text: string): unknown[] {
  try {
    return [...JSON.parse(text)];
  } catch {
    return [];
  }
}
