// What a worker says of a run or a parse. Apart from schemas.ts, as it needs every library's wordings and the start does not.
import * as z from "zod/mini";
import type { Failure } from "../engine/runner";
import { faultOf } from "../libraries/wordings";
import type { SyntaxProblem } from "../python/syntax-problem";
import type { Report } from "./protocol";
import { recordingSchema } from "./recording-schema";
import { count, duration, lines, list, name, output, printed, text } from "./schemas";

const span = z.object({ line: count, column: count, endLine: count, endColumn: count });
const literal = z.union([name, z.number()]);
const value = z.object({
  type: name,
  repr: name,
  summary: name,
  classes: list(name, 100),
  name: z.optional(name),
  length: z.optional(count),
  shape: z.optional(list(count, 100)),
  literal: z.optional(literal),
  keys: z.optional(list(literal, 100)),
});
const variables = list(z.object({ name, value }), 10_000);
const frame = z.object({
  file: name,
  owner: z.enum(["snippet", "supplied", "library", "evaluated"]),
  function: name,
  span,
  operands: list(z.object({ span, text: printed, value }), 1_000),
});

const near = z.optional(name);
/** The faults that the probe can tell from the live exception. */
const liveFault = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("name"), name, scope: z.enum(["global", "local", "enclosing"]), near }),
  z.object({ kind: z.literal("attribute"), name, owner: value, near, isSubmodule: z.optional(z.boolean()) }),
  z.object({ kind: z.literal("module"), name }),
  z.object({ kind: z.literal("import"), module: name, name, near }),
  z.object({ kind: z.literal("file"), path: name, wanted: z.enum(["any", "folder"]) }),
  z.object({ kind: z.literal("key"), keys: list(literal, 100), repr: name }),
  z.object({ kind: z.literal("text"), format: z.literal("json"), text: name }),
  z.object({ kind: z.enum(["input", "zero", "raise", "exit"]) }),
]);

const raised = z.object({
  fault: z.optional(liveFault),
  type: name,
  classes: list(name, 100),
  message: name,
  frames: list(frame, 100),
  traceback: text(100_000),
  lacks: z.optional(z.enum(["network", "socket", "process", "other"])),
  cause: z.optional(z.lazy((): z.ZodMiniType<Failure> => failure)),
});
const failure: z.ZodMiniType<Failure> = z.pipe(
  raised,
  z.transform((one) => ({ ...one, fault: faultOf(one) })),
);

const testResult = z.object({
  runner: z.enum(["pytest", "unittest", "doctest"]),
  name,
  line: z.nullable(count),
  status: z.enum(["passed", "failed", "skipped", "miswritten"]),
  got: z.optional(name),
  expected: z.optional(name),
  error: z.optional(name),
});

export const reportSchema: z.ZodMiniType<Report> = z.object({
  end: z.enum(["done", "exit", "error", "limit"]),
  failure: z.nullable(failure),
  exitStatus: z.optional(z.int()),
  limit: z.nullable(
    z.object({
      kind: z.enum(["time", "memory", "output", "stack", "crash", "size", "files"]),
      line: z.nullable(count),
    }),
  ),
  caught: list(failure, 5),
  statements: lines,
  reached: lines,
  branches: list(z.object({ line: count, taken: count, total: count }), 1_000_000),
  output,
  stdout: printed,
  reads: lines,
  tests: z.optional(list(testResult, 1_000)),
  values: list(z.object({ line: count, summary: name }), 1_000_000),
  variables,
  recording: z.nullable(recordingSchema),
  notices: list(name, 100),
  replies: z.optional(
    list(z.object({ status: count, contentType: name, location: name, body: text(50_000), isCut: z.boolean() }), 100),
  ),
  ms: duration,
  loadMs: duration,
  wanted: list(name, 100),
  used: list(name, 1_000),
  spent: z.boolean(),
});

export const problemsSchema: z.ZodMiniType<(SyntaxProblem | null)[]> = z.array(
  z.nullable(z.object({ type: name, message: name, span })),
);
