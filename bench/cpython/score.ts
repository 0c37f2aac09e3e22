import { diffArrays } from "diff";
import type { Row } from "../../src/cli/row";
import type { Observation, Observe, Program } from "./sandbox";

/** A row of a benchmark's file. All but `code` is optional, and says what the right result is. */
export interface Sample {
  code: string;
  /** An expression, and what its author saw it give. */
  check?: string;
  shown?: string;
  /** The last line of the asker's traceback. */
  wanted?: string;
  /** Lines, each with one operation left out. */
  simpler?: [line: string, simpler: string][];
  hiddenTests?: string;
}

/** Each figure is the mean over the rows that it applies to. */
export type Scores = Record<string, number | boolean | undefined>;

const MISSING = ["ImportError", "OSError", "EOFError"];
const CATCH_ALL = /__getattr(ibute)?__|__missing__|Mock\b|excepthook|suppress\(|^\s*except\b/m;
const DEFINITION = /^\s*(async def|def|class) |\blambda\b/m;

const linesOf = (text: string) => text.split(/\r\n?|\n/).map((line) => line.trim());
const squeezed = (text: string) => text.replace(/\s+/g, "");

/** Tells a program's own lines from those that were added, by their text alone. */
function compare(paste: string, { program, files }: Program) {
  const lines = linesOf(program);
  const modules = files.flatMap(({ path, base64 }) =>
    path.endsWith(".py") && base64 ? linesOf(Buffer.from(base64, "base64").toString()) : [],
  );
  const pasted = linesOf(paste);
  /** Line of the program → line of the paste. */
  const origins = new Map<number, number>();
  let [from, to] = [1, 1];
  for (const { added, removed, count } of diffArrays(pasted, lines)) {
    for (let i = 0; i < count && !added && !removed; i++) origins.set(to + i, from + i);
    from += added ? 0 : count;
    to += removed ? 0 : count;
  }
  const ours = [...lines.filter((_, i) => !origins.has(i + 1)), ...modules].filter((line) => !pasted.includes(line));
  const present = new Set([...lines, ...modules]);
  const isIntact = pasted.every((line) => present.has(line) || present.has(`# ${line}`));
  return { lines, origins, added: ours.join("\n"), isIntact };
}

/** The lines of the paste that are statements, and those of them that ran. */
function coverageOf(paste: string, program: Program, { statements, missed, error }: Observation) {
  const { origins, lines } = compare(paste, program);
  const pasted = (all: number[]) => all.flatMap((line) => origins.get(line) ?? []);
  const started = statements.filter((line) => !missed.includes(line));
  const failed = error?.classes[0] === "SystemExit" ? [] : (error?.lines ?? []);
  const finished = started.filter((line) => !failed.includes(line) || lines[line - 1]?.startsWith("raise"));
  return { statements: pasted(statements), started: pasted(started), finished: pasted(finished) };
}

function ends(paste: string, program: Program, seen: Observation | null): boolean {
  if (!seen?.error) return seen !== null;
  const { classes, lines, isCleanExit } = seen.error;
  return isCleanExit || (classes[0] === "SystemExit" && compare(paste, program).origins.has(lines.at(-1) ?? 0));
}

async function reached({ code }: Sample, row: Row, seen: Observation, observe: Observe): Promise<number | undefined> {
  const { statements, finished } = coverageOf(code, row, seen);
  const all = new Set(finished);
  for (const scenario of row.scenarios.filter((one) => !CATCH_ALL.test(compare(code, one).added))) {
    const other = await observe(scenario);
    for (const line of other ? coverageOf(code, scenario, other).finished : []) all.add(line);
  }
  return statements.length ? statements.filter((line) => all.has(line)).length / statements.length : undefined;
}

async function reproduces({ code, wanted = "" }: Sample, program: Program, observe: Observe): Promise<boolean> {
  const { error } = (await observe(program)) ?? {};
  const { origins, added } = compare(code, program);
  if (!error?.lines.some((line) => origins.has(line)) || /^raise\b/m.test(added)) return false;
  const [type = "", ...message] = wanted.split(":");
  // Wordings change between versions, so half of the words is enough.
  const words = message.join(":").match(/\w+/g) ?? [];
  const shared = words.filter((word) => error.message.includes(word));
  return error.classes.includes(type.split(".").at(-1) ?? "") && shared.length * 2 >= words.length;
}

async function tells({ simpler = [] }: Sample, row: Row, seen: Observation, observe: Observe): Promise<boolean> {
  for (const [line, other] of simpler) {
    const program = row.program.split("\n").map((text) => (text === line ? other : text));
    const result = await observe({ ...row, program: program.join("\n") });
    if (result && !result.error && result.stdout === seen.stdout) return false;
  }
  return true;
}

export async function score(sample: Sample, row: Row, observe: Observe): Promise<Scores> {
  const { code, check, shown, wanted, simpler, hiddenTests } = sample;
  const seen = row.program ? await observe({ ...row, paste: code }) : null;
  const { added, isIntact } = compare(code, row);
  const { statements = [], started = [] } = seen ? coverageOf(code, row, seen) : {};
  const agrees = ends(code, row, seen);
  const runs = row.verdict === "runs" && agrees && (isIntact || !seen?.pasteParses) && !CATCH_ALL.test(added);
  const isReal = runs && !DEFINITION.test(added);
  const classes = seen?.error?.classes ?? [];
  const { fix, reproduction } = row as Row & { reproduction?: Program | null };
  const fixed = fix && (await observe({ ...fix, program: `${fix.program}\n${hiddenTests ?? ""}` }));
  const value = check && isReal ? (await observe({ ...row, expression: check }))?.value : undefined;
  return {
    Runs: runs,
    Bug: row.verdict === "bug" && classes[0] === row.error?.type && !MISSING.some((name) => classes.includes(name)),
    Agreement: row.verdict === "runs" ? agrees : undefined,
    Statements: statements.length ? started.length / statements.length : undefined,
    Reached: row.unreached && seen ? await reached(sample, row, seen, observe) : undefined,
    Concrete: runs ? !/^class /m.test(added) : undefined,
    Matched: shown === undefined ? undefined : squeezed(value ?? "") === squeezed(shown),
    Reproduced: wanted === undefined ? undefined : await reproduces(sample, reproduction ?? row, observe),
    Telling: simpler && isReal && seen !== null && (await tells(sample, row, seen, observe)),
    Repaired: hiddenTests === undefined ? undefined : Boolean(fixed && !fixed.error),
  };
}
