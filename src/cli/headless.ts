// The script of headless.html: the only part of the command line that runs in the browser.

import { NO_PINS, type Result, type ShownRun } from "../engine/result";
import type { Program } from "../program/program";
import { createService } from "../service/create";
import { fileBytes, toBase64 } from "../session/bytes";
import { encodeLink } from "../session/link";
import { SessionError } from "../session/session";
import { explorationRow } from "./explored";
import { type Helped, helpFurther } from "./further";
import { errorRow, type Row, type Task } from "./row";

function portable({ program, files, stdin, argv }: Program) {
  const encoded = files.map((file) => {
    const bytes = fileBytes(file);
    return bytes ? { path: file.path, base64: toBase64(bytes) } : { path: file.path };
  });
  return { program, files: encoded, stdin, argv };
}

function coverage({ reached, statements, branches }: ShownRun): Row["coverage"] {
  const sum = (key: "taken" | "total") => branches.reduce((total, branch) => total + branch[key], 0);
  return { statements: [reached.length, statements.length], branches: [sum("taken"), sum("total")] };
}

function linkTo({ code: paste, options: { strict, install } }: Task, result: Result): string | null {
  const shared = { paste, pins: NO_PINS, settings: { ...(strict && { strict }), ...(install?.length && { install }) } };
  try {
    return encodeLink(result.waiting ? shared : { ...shared, result, selected: null });
  } catch (error) {
    if (error instanceof SessionError) return null;
    throw error;
  }
}

function toRow(task: Task, { result, fix, assistant }: Helped): Row {
  const { error, run, reproduction } = result;
  return {
    verdict: result.verdict,
    basis: result.basis ?? "real",
    ...portable(result),
    stdout: run?.stdout ?? "",
    error: error && errorRow(error),
    postedError: result.postedError ?? null,
    reproduction: reproduction
      ? {
          ...portable(reproduction),
          error: errorRow(reproduction.error),
          cause: reproduction.cause,
          lastResort: reproduction.isLastResort,
        }
      : null,
    standIns: result.standIns.map(({ name, type }) => ({ name, type })),
    steps: result.steps.map(({ rule, title, stage }) => ({ rule, title, stage })),
    ms: Math.round(result.ms),
    link: linkTo(task, result),
    alternatives: (result.alternatives ?? []).map((one) => {
      const { label, verdict, stdout, shown, isExpected, agreesWith } = one;
      return { label, verdict, stdout, shown, isExpected, agreesWith, ...portable(one) };
    }),
    outputChecks: result.outputChecks ?? [],
    scenarios: [],
    fix: fix && {
      code: fix.code,
      ...portable(fix),
      changes: fix.changes,
      tests: fix.tests,
      stdout: fix.stdout,
      usedStandIn: fix.usedStandIn,
      byAssistant: fix.byAssistant,
    },
    assistant,
    tests: result.tests,
    summary: result.summary,
    notices: result.notices,
    packages: result.packages,
    coverage: run && coverage(run),
  };
}

const service = createService();

/** Each requirement is looked up once, however many snippets follow. */
const lookUps = new Map<string, Promise<string | null>>();

/** A package that cannot be had leaves its stand-in, and a notice. */
async function rowWithPackages(task: Task): Promise<Row> {
  const install: string[] = [];
  const problems: string[] = [];
  for (const requirement of task.options.install ?? []) {
    const lookUp = lookUps.get(requirement) ?? service.packages.add(requirement);
    lookUps.set(requirement, lookUp);
    await lookUp.then(
      (choice) => choice && install.push(choice),
      (error: Error) => problems.push(error.message),
    );
  }
  const row = await rowFor({ ...task, options: { ...task.options, install } });
  return { ...row, notices: [...problems, ...row.notices] };
}

async function rowFor(task: Task): Promise<Row> {
  const { code, options, explore } = task;
  const rowOf = async (result: Result) => toRow(task, await helpFurther(service, task, result));
  if (!explore) return rowOf(await service.complete(code, options));
  const { result, exploration } = await service.explore(code, options);
  return { ...(await rowOf(result)), ...explorationRow(exploration, portable) };
}

window.understudy = {
  ready: () =>
    new Promise((resolve, reject) => {
      service.watch(({ python, problem }) => {
        if (python === "ready") resolve();
        if (python === "failed") reject(new Error(problem ?? "Python could not start."));
      });
    }),
  complete: async (task) => JSON.stringify(await rowWithPackages(task)),
};
