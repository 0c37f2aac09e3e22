import type { TestContext } from "vitest";
import type { Job, Outcome, Runner } from "../engine/runner";
import { PackageSource } from "./packages/source";
import { createRunner } from "./runner";

const shared = globalThis as { understudyTestRunner?: Runner };
const source = new PackageSource(() => {});

/** One runner for all the tests of a page. */
export function testRunner(): Runner {
  shared.understudyTestRunner ??= createRunner();
  return shared.understudyTestRunner;
}

export function testJob(program: string, rest: Partial<Job> = {}): Job {
  return { program, files: [], stdin: "", argv: [], timeLimitMs: 20_000, ...rest };
}

export function runProgram(program: string, rest: Partial<Job> = {}): Promise<Outcome> {
  return testRunner().run(testJob(program, rest));
}

/** Skips the test unless the package source has these modules: `await needsModules(context, "numpy", "PIL")`. */
export async function needsModules(context: Pick<TestContext, "skip">, ...modules: string[]): Promise<void> {
  const found = await source.find(modules);
  const absent = modules.filter((module) => !found.has(module));
  if (absent.length) context.skip(`no package source has ${absent.join(", ")}; set UNDERSTUDY_PACKAGES`);
}
