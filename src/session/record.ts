import { NO_PINS, type ShownError, type Step } from "../engine/result";
import { type Program, programAlone } from "../program/program";
import { checksum } from "./bytes";
import { applyChange, changeBetween, sameProgram } from "./change";
import { hasPins } from "./document";
import { isLarge } from "./large-files";
import {
  type Change,
  type DocumentRecord,
  documentSchema,
  type RecordedError,
  recordSchema,
  type SessionRecord,
} from "./schema";
import { hasResult, MAX_SESSION_BYTES, type Session, SessionError, type Shared } from "./session";

/** Small changes to a large program could otherwise unfold into gigabytes. */
const MAX_UNFOLDED_CHARACTERS = 10 * MAX_SESSION_BYTES;

function recordError(error: ShownError | null): RecordedError {
  if (!error) return null;
  const { type, message, subject, explanation, span } = error;
  if (!span) return [type, message, subject, explanation, null];
  // Python reports a line of 0 or a column of -1 for a few errors.
  const line = Math.max(1, span.line);
  const place = [line, Math.max(0, span.column), Math.max(line, span.endLine), Math.max(0, span.endColumn)] as const;
  return [type, message, subject, explanation, [...place]];
}

function showError(recorded: RecordedError): ShownError | null {
  if (!recorded) return null;
  const [type, message, subject, explanation, at] = recorded;
  const span = at && { line: at[0], column: at[1], endLine: at[2], endColumn: at[3] };
  return { type, message, subject, explanation, span, traceback: "", operands: [] };
}

function recordLines(lineMap: (number | null)[]): SessionRecord["lines"] {
  const runs: SessionRecord["lines"] = [];
  for (const line of lineMap) {
    const last = runs.at(-1);
    if (last && (last[0] === 0 ? line === null : line === last[0] + last[1])) last[1]++;
    else runs.push([line ?? 0, 1]);
  }
  return runs;
}

function showLines(runs: SessionRecord["lines"], program: string): (number | null)[] {
  const total = runs.reduce((sum, [, length]) => sum + length, 0);
  if (total > program.length + 1) throw new RangeError("The line map is longer than the program.");
  return runs.flatMap(([first, length]) => Array.from({ length }, (_, index) => (first ? first + index : null)));
}

function recordStep(step: Step, previous: Program): SessionRecord["steps"][number] {
  const { stage, rule, trust, title, reason, before, after, dropped, byAssistant } = step;
  const extras = {
    ...(!sameProgram(previous, before) && { before: changeBetween(previous, before) }),
    ...(dropped.length > 0 && {
      dropped: dropped.map((one): [string, string, string] => [one.rule, one.title, one.why]),
    }),
    ...(byAssistant && { byAssistant }),
  };
  const fixed = [stage, rule, trust, recordError(step.error), title, reason, changeBetween(before, after)] as const;
  return Object.keys(extras).length > 0 ? [...fixed, extras] : [...fixed];
}

function recordDocument({ paste, pins, settings = {}, leftOut }: Shared): DocumentRecord {
  return {
    paste,
    pins: hasPins(pins) ? pins : undefined,
    settings: Object.keys(settings).length > 0 ? settings : undefined,
    leftOut,
  };
}

/** A result that rests on a large file cannot travel without it, so then the document goes alone. */
export function toRecord(shared: Shared): DocumentRecord | SessionRecord {
  const { files } = shared.pins;
  const leftOut = files.filter(isLarge).map(({ path }) => path);
  if (leftOut.length === 0) return hasResult(shared) ? recordSession(shared) : recordDocument(shared);
  return recordDocument({
    ...shared,
    pins: { ...shared.pins, files: files.filter((file) => !isLarge(file)) },
    leftOut,
  });
}

function recordSession(session: Session): SessionRecord {
  const { paste, result, selected, moment, scenario, printed } = session;
  const programs = [programAlone(paste), ...result.steps.map((step) => step.after)];
  return {
    ...recordDocument(session),
    steps: result.steps.map((step, index) => recordStep(step, programs[index] as Program)),
    final: changeBetween(programs.at(-1) as Program, result),
    lines: recordLines(result.lineMap),
    verdict: result.verdict,
    basis: result.basis,
    summary: result.summary,
    error: recordError(result.error),
    blame: result.blame ?? undefined,
    limit: result.limit ?? undefined,
    packages: result.packages.length > 0 ? result.packages : undefined,
    printed: printed ?? (result.run ? checksum(result.run.stdout) : undefined),
    selected: selected ?? undefined,
    moment,
    scenario: scenario && { label: scenario.label, change: changeBetween(result, scenario.program) },
  };
}

function showDocument({ paste, pins = NO_PINS, settings, leftOut }: DocumentRecord): Shared {
  return { paste, pins, ...(settings && { settings }), ...(leftOut && { leftOut }) };
}

function unfold(record: SessionRecord, source: string): Session {
  let characters = 0;
  const apply = (before: Program, change: Change) => {
    const after = applyChange(before, change);
    if (change.p) characters += after.program.length;
    if (characters > MAX_UNFOLDED_CHARACTERS) throw new SessionError("oversized", source);
    return after;
  };
  let program = programAlone(record.paste);
  const steps = record.steps.map(([stage, rule, trust, error, title, reason, change, extras]): Step => {
    const before = apply(program, extras?.before ?? {});
    program = apply(before, change);
    return {
      stage,
      rule,
      trust,
      title,
      reason,
      error: showError(error),
      run: null,
      before,
      after: program,
      dropped: (extras?.dropped ?? []).map(([rule, title, why]) => ({ rule, title, why })),
      ...(extras?.byAssistant && { byAssistant: true }),
      ms: 0,
    };
  });
  const final = apply(program, record.final);
  const { scenario, selected, moment, printed } = record;
  return {
    ...showDocument(record),
    ...(moment !== undefined && { moment }),
    selected: selected !== undefined && selected < steps.length ? selected : null,
    ...(scenario && { scenario: { label: scenario.label, program: apply(final, scenario.change) } }),
    ...(printed !== undefined && { printed }),
    result: {
      ...final,
      lineMap: showLines(record.lines, final.program),
      verdict: record.verdict,
      basis: record.basis,
      summary: record.summary,
      error: showError(record.error),
      blame: record.blame ?? null,
      limit: record.limit ?? null,
      packages: record.packages ?? [],
      steps,
      misspelt: null,
      skippable: null,
      run: null,
      standIns: [],
      pinTypes: [],
      supplied: [],
      asides: [],
      authorOutput: [],
      notices: [],
      ms: 0,
    },
  };
}

/** Reads untrusted data. `source` names it in the message of a SessionError. */
export function fromRecord(data: unknown, source: string): Shared | Session {
  const doc = documentSchema.safeParse(data).data;
  if (doc && !Object.hasOwn(data as object, "steps")) return showDocument(doc);
  const record = recordSchema.safeParse(data).data;
  if (!record) throw new SessionError("damaged", source);
  try {
    return unfold(record, source);
  } catch (error) {
    throw error instanceof RangeError ? new SessionError("damaged", source) : error;
  }
}
