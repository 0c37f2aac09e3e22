import { expect, test } from "@playwright/test";
import type { Observation } from "../bench/cpython/sandbox";
import { score } from "../bench/cpython/score";
import { failedRow, type Row } from "../src/cli/row";

// The benchmark's figures, from observations that are written out here, so that the test needs no CPython.

const CODE = "if n:\n    print(1 / n)\nelse:\n    print(0)";
const SEEN: Observation = {
  error: null,
  value: null,
  stdout: "",
  statements: [1, 3, 4, 6],
  missed: [6],
  pasteParses: true,
};
const ROW: Row = { ...failedRow("BadInput", ""), verdict: "runs", error: null, program: `n = 2\n\n${CODE}\n` };
const raising = (...classes: string[]) => ({ error: { classes, message: "", lines: [4], isCleanExit: false } });

const scored = (row: Partial<Row>, seen: Partial<Observation> = {}) =>
  score({ code: CODE }, { ...ROW, ...row }, async () => ({ ...SEEN, ...seen }));

test("coverage counts the paste's own statements", async () => {
  expect(await scored({})).toMatchObject({ Runs: true, Agreement: true, Statements: 2 / 3, Concrete: true });
});

test("a program does not count as running when it fails, drops a line or catches everything", async () => {
  expect(await scored({}, raising("ValueError"))).toMatchObject({ Runs: false, Agreement: false });
  expect(await scored({ program: ROW.program.replace("print(0)", "pass") })).toMatchObject({ Runs: false });
  expect(await scored({ program: ROW.program.replace("2", "Mock()") })).toMatchObject({ Runs: false });
});

test("a bug has to raise the same error in CPython, and not for want of something", async () => {
  const bug = (type: string) => ({ verdict: "bug" as const, error: { type, message: "", line: 2 } });
  expect(await scored(bug("TypeError"), raising("TypeError"))).toMatchObject({ Bug: true });
  expect(await scored(bug("TypeError"), raising("KeyError"))).toMatchObject({ Bug: false });
  expect(await scored(bug("FileNotFoundError"), raising("FileNotFoundError", "OSError"))).toMatchObject({ Bug: false });
});
