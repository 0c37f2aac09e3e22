import { type Endpoint, expose, wrap } from "comlink";
import { allRules, fixRules, knowledge } from "../../rules";
import { answered, withAnswers } from "../assistant/answers";
import { assist } from "../assistant/assist";
import { createChat } from "../assistant/chat";
import type { Endpoint as ChatEndpoint } from "../assistant/endpoint";
import type { Completion } from "../engine/complete";
import { withExample } from "../engine/example";
import type { Options, Progress, Verdict } from "../engine/result";
import type { OutputItem, Runner } from "../engine/runner";
import type { Tools } from "../engine/tools";
import type { Exploration, ExploreRequest } from "../explore/exploration";
import { explore } from "../explore/explore";
import { findFixOfComplete } from "../fix/complete-program";
import { findFix } from "../fix/find";
import { withFileReport } from "../own-files/report";
import type { Program } from "../program/program";
import { loadParser } from "../python/tree";
import { withReproduction } from "../reproduce/reproduce";
import { shrink } from "../shrink/shrink";
import type { Call, Host } from "./protocol";

const page = self as unknown as Endpoint;
const host = wrap<Host>(page);
const running = new Map<number, AbortController>();
const listeners = new Map<number, (items: OutputItem[]) => void>();
let nextListener = 0;

function runnerFor(call: Call): Runner {
  return {
    parse: (sources) => host.parse(sources),
    async run(job, { signal, onOutput } = {}) {
      signal?.throwIfAborted();
      if (!onOutput || !call.output) return host.run(call.id, job, null);
      const listener = nextListener++;
      listeners.set(listener, onOutput);
      return host.run(call.id, job, listener).finally(() => listeners.delete(listener));
    },
  };
}

/** Gives a task of the engine its tools, and carries its progress to the page. */
async function perform<T>(call: Call, task: (tools: Tools, progress: Progress) => Promise<T>) {
  const controller = new AbortController();
  running.set(call.id, controller);
  const predictor = call.model ? { predict: ((queries) => host.predict(queries)) as Host["predict"] } : undefined;
  try {
    return await task(
      { ...knowledge, runner: runnerFor(call), predictor },
      {
        signal: controller.signal,
        onVerdict: call.verdict ? (result) => void host.verdict(call.id, result) : undefined,
        onSteps: call.steps ? (steps) => void host.steps(call.id, steps) : undefined,
        onOutput: call.output ? (items, fresh) => void host.output(call.id, items, fresh) : undefined,
      },
    );
  } finally {
    running.delete(call.id);
  }
}

/** The completion, with what is added for the reader. The searches for fixes can do without that. */
async function completed(paste: string, tools: Tools, options: Options, progress: Progress): Promise<Completion> {
  const done = await withExample(await answered(paste, tools, options, progress), options, progress);
  return { ...done, result: await withReproduction(paste, done, options, progress.signal) };
}

const engine = {
  complete: (call: Call, paste: string, options: Options) =>
    perform(call, async (tools, progress) => withFileReport(paste, await completed(paste, tools, options, progress))),
  explore: (call: Call, paste: string, options: Options, request: ExploreRequest, watched: boolean) =>
    perform(call, async (tools, { signal }) => {
      const completion = await completed(paste, tools, options, { signal });
      const onFound = watched ? (found: Exploration) => void host.found(call.id, found) : undefined;
      return {
        result: completion.result,
        exploration: await explore(completion, options, request, { signal, onFound }),
      };
    }),
  fix: (call: Call, paste: string, verdict: Verdict, options: Options) =>
    perform(call, (tools, { signal }) =>
      options.strict
        ? findFixOfComplete(paste, { ...tools, ...fixRules }, options, signal)
        : findFix(paste, verdict, { ...withAnswers(tools, options.answers), ...fixRules }, options, signal),
    ),
  assist: (call: Call, paste: string, endpoint: ChatEndpoint, options: Options) =>
    perform(call, (tools, { signal }) => assist(paste, tools, createChat(endpoint, signal), options, signal)),
  shrink: (call: Call, program: Program, options: Options) =>
    perform(call, ({ runner }, { signal }) => shrink(program, runner, options, signal)),
  rules: () => allRules,
  abort: (call: number) => running.get(call)?.abort(),
  hear: (listener: number, items: OutputItem[]) => listeners.get(listener)?.(items),
};

export type EngineWorker = typeof engine;

expose(engine, page);

// The parser's first use is slow, so it is made while Python starts. A failure reaches the first task too.
loadParser().then(
  (parse) => parse("import os\nprint(os.listdir(path)[0] + 1)\n"),
  () => {},
);
