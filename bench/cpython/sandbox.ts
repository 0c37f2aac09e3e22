import { execFile } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../../src/cli/errors";
import type { Row } from "../../src/cli/row";
import OBSERVE from "./observe.py?raw";

export type Program = Pick<Row, "program" | "files" | "stdin" | "argv">;

/** What CPython made of a program. Lines are those of the program. */
export interface Observation {
  error: { classes: string[]; message: string; lines: number[]; isCleanExit: boolean } | null;
  /** The repr of the expression that was asked for. */
  value: string | null;
  stdout: string;
  statements: number[];
  missed: number[];
  pasteParses: boolean;
}

/** Null when the program hangs or brings Python down. */
export type Observe = (job: Program & { expression?: string; paste?: string }) => Promise<Observation | null>;

const TIME_LIMIT_MS = 60_000;
const SETTINGS = {
  HOME: "/home/user",
  MPLBACKEND: "Agg",
  OPENBLAS_NUM_THREADS: "1",
  PYTHONHASHSEED: "0",
  PYTHONUTF8: "1",
};

/** Runs programs in the environment's Python, under bubblewrap: no network, and no file of the host to change. */
export async function openSandbox(environment: string): Promise<Observe> {
  if (!["python", "bwrap"].every((name) => existsSync(join(environment, "bin", name))))
    throw new UsageError(`${environment} has no bin/python and bin/bwrap. Make it from bench/cpython/environment.yml.`);
  const prefix = realpathSync(environment);
  const words = [
    "--unshare-all --die-with-parent --new-session --clearenv --cap-drop ALL".split(" "),
    ["/usr/lib", "/usr/lib64", "/lib", "/lib64", prefix].flatMap((path) => ["--ro-bind-try", path, path]),
    "--dev /dev --dir /tmp --dir /home/user --chdir /home/user".split(" "),
    Object.entries(SETTINGS).flatMap((setting) => ["--setenv", ...setting]),
    [join(prefix, "bin/python"), "-B", "-c", OBSERVE],
  ].flat();
  const run = (job: object) =>
    new Promise<{ stdout: string; stderr: string }>((resolve) => {
      const limits = { timeout: TIME_LIMIT_MS, killSignal: "SIGKILL", maxBuffer: 16 << 20 } as const;
      const child = execFile(join(prefix, "bin/bwrap"), words, limits, (_, stdout, stderr) =>
        resolve({ stdout, stderr }),
      );
      child.stdin?.on("error", () => {}).end(JSON.stringify(job));
    });

  // A sandbox that cannot start would otherwise read as programs that all fail.
  const trial = await run({ program: "", files: [], stdin: "", argv: [] });
  if (!trial.stdout)
    throw new Error(`CPython did not start under bubblewrap: ${trial.stderr.trim().split("\n").at(-1)}`);
  return async ({ program, files, stdin, argv, expression, paste }) => {
    const { stdout } = await run({ program, files, stdin, argv, expression, paste });
    try {
      return JSON.parse(stdout);
    } catch {
      return null;
    }
  };
}
