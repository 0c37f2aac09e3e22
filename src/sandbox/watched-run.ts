import type { Job, OutputItem, RunOptions, Write } from "../engine/runner";
import { type Frame, FrameTimeout } from "./frame";
import { lostReport, type Needs, type Notice, type Report } from "./protocol";
import { reportSchema } from "./report-schema";

/** How long after its deadline a worker may still stop by itself. */
const GRACE_MS = 1_000;
/** The most that imports, figures and the report may add to a run, whatever the worker asks for. */
const MAX_EXTRA_MS = 30_000;
const MAX_NOTICES = 50_000;
const MAX_STREAMED = 40_000_000;

/** Runs a job, and kills the worker if it does not stop in time. The report is then pieced together from notices. */
export async function watchedRun(
  frame: Frame,
  job: Job,
  needs: Needs,
  options: RunOptions,
): Promise<Report & { writes: Write[] }> {
  const { signal, onOutput } = options;
  const reached = new Set<number>();
  const output: OutputItem[] = [];
  const writes: Write[] = [];
  let statements: number[] = [];
  let line: number | null = null;
  let began: number | null = null;
  let [notices, streamed] = [0, 0];

  const allow = (ms: number) => {
    if (began === null || signal?.aborted) return;
    const most = began + job.timeLimitMs + MAX_EXTRA_MS - performance.now();
    frame.expectReplyWithin(Math.min(ms + GRACE_MS, most, 2 ** 31 - 1));
  };
  const onNotice = (notice: Notice) => {
    if (++notices > MAX_NOTICES || streamed > MAX_STREAMED) throw new Error("The sandbox flooded the page.");
    if (notice.type === "begin") {
      if (began !== null) throw new Error("The sandbox began twice.");
      began = performance.now();
      statements = notice.statements;
      allow(job.timeLimitMs);
    } else if (notice.type === "deadline") {
      allow(notice.inMs);
    } else if (notice.type === "line") {
      line = notice.line;
      if (line !== null) reached.add(line);
    } else if (notice.type === "write") {
      writes.push(notice.write);
    } else {
      streamed += JSON.stringify(notice.items).length;
      output.push(...notice.items);
      if (!signal?.aborted) onOutput?.(notice.items);
    }
  };

  try {
    const report = await frame.call({ type: "run", job, needs, live: Boolean(onOutput) }, reportSchema, {
      onNotice,
      signal,
    });
    if (report.spent) frame.close();
    return { ...report, writes };
  } catch (error) {
    return {
      ...lostReport({ kind: error instanceof FrameTimeout ? "time" : "crash", line }),
      statements,
      reached: statements.filter((statement) => reached.has(statement)),
      output,
      writes,
      stdout: output.map((item) => (item.kind === "stdout" ? item.text : "")).join(""),
      ms: began === null ? 0 : performance.now() - began,
    };
  }
}

/** For a job that may be run again: each call gives a listener that passes on only what no earlier one did. */
export function withoutRepeats(onOutput: (items: OutputItem[]) => void): () => (items: OutputItem[]) => void {
  let delivered = 0;
  return () => {
    let position = 0;
    return (items) => {
      const fresh = items.flatMap((item) => {
        const skip = Math.max(0, delivered - position);
        position += "text" in item ? item.text.length : 1;
        if (position <= delivered) return [];
        return "text" in item ? { ...item, text: item.text.slice(skip) } : item;
      });
      delivered = Math.max(delivered, position);
      if (fresh.length) onOutput(fresh);
    };
  };
}
