import { NO_PINS, type Result, type Step } from "../engine/result";
import type { Program } from "../program/program";
import type { Session } from "./session";

// The session is written out, and not made by the engine, so that changes to the rules leave it alone.

const paste = 'print(len(open("data/名前.txt").read()))\nprint(count + int(input()))\n';
const files = [{ path: "data/名前.txt", text: "Ada 🐍\n" }, { path: "out" }, { path: "/etc/a.bin", base64: "AP8=" }];
const start: Program = { program: paste, files: [], stdin: "", argv: [] };
const withFiles: Program = { ...start, files };
const final: Program = { program: `count = 3\n\n${paste}`, files, stdin: "4\n", argv: ["--fast"] };

function step(rule: string, type: string, line: number, before: Program, after: Program): Step {
  const span = { line, column: 6, endLine: line, endColumn: 11 };
  return {
    stage: "mock",
    rule,
    title: `Apply \`${rule}\``,
    reason: "The code needs it.",
    trust: "guessed",
    error: { type, message: "missing", subject: "it", span, traceback: "", explanation: "Not there.", operands: [] },
    run: null,
    before,
    after,
    dropped: [],
    ms: 0,
  };
}

const result: Result = {
  ...final,
  lineMap: [null, null, 1, 2],
  verdict: "runs",
  summary: "It runs.",
  error: null,
  blame: null,
  limit: null,
  misspelt: null,
  skippable: null,
  run: null,
  steps: [
    step("create-resource", "FileNotFoundError", 1, start, withFiles),
    {
      ...step("define-var", "NameError", 2, withFiles, final),
      dropped: [{ rule: "add-import", title: "Import `count`", why: "It cannot be added to a number." }],
      byAssistant: true,
    },
  ],
  standIns: [],
  pinTypes: [],
  supplied: [],
  asides: [],
  authorOutput: [],
  packages: [],
  notices: [],
  ms: 0,
};

export const EXAMPLE: Session = {
  paste,
  pins: { ...NO_PINS, values: { count: { code: "3" } } },
  result,
  selected: 1,
  scenario: { label: "No input", program: { ...final, stdin: "" } },
};
