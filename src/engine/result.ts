import type { WebRequest } from "../libraries/set-up/set-up";
import type { Aside, Snippet } from "../post/snippet";
import type { MappedProgram, OwnFile, Program } from "../program/program";
import type { Span } from "../python/span";
import type { Supply } from "../values/supply";
import type { Chain, Effect } from "./effects/view";
import type { Prediction } from "./predictor";
import type { Limit, Operand, OutputItem, Reply, TestResult, Variable } from "./runner";

// Every line and span here refers to the paste. In sentences, `backticks` mark code.

export { METHODS } from "../libraries/set-up/set-up";
export type { WebRequest };

export type Verdict = "runs" | "bug" | "stuck" | "limit" | "not-python";
/** `real`: nothing was made up. `guessed`: data was, and real code did the work. `stand-in`: we wrote code too. */
export type Basis = "real" | "guessed" | "stand-in";
export type Trust = Basis;
export type Stage = "intake" | "mock" | "unmock";

export interface ShownError {
  type: string;
  message: string;
  /** A word or two for a heading: the missing name, key or file. */
  subject: string;
  span: Span | null;
  traceback: string;
  /** A sentence or two about this code. */
  explanation: string;
  operands: Operand[];
}

export interface ShownRun {
  output: OutputItem[];
  stdout: string;
  statements: number[];
  reached: number[];
  branches: { line: number; taken: number; total: number }[];
  values: { line: number; summary: string }[];
  variables: Variable[];
}

export interface Step {
  stage: Stage;
  rule: string;
  title: string;
  reason: string;
  trust: Trust;
  /** The error that the step answers. Null for a swap by the unmocker, and for some repairs. */
  error: ShownError | null;
  /** The run that had the error; for a swap, the run that checked it. Null during intake. */
  run: ShownRun | null;
  before: Program;
  after: Program;
  dropped: { rule: string; title: string; why: string }[];
  /** Set when a language model proposed the patch. */
  byAssistant?: true;
  ms: number;
}

export interface StandInReport {
  name: string;
  /** "int", "pandas.DataFrame", a class of the snippet, or null for an invented class. */
  type: string | null;
  /** The Python that makes the value. */
  code: string;
  source: "deduced" | "predicted" | "pinned" | "post" | "stand-in";
  /** The model's top three, when it was asked. */
  predictions: Prediction[];
  uses: { span: Span; text: string }[];
}

/** A request to one of the snippet's routes. */
export interface SentRequest extends WebRequest {
  /** Only where the run was made for a person to look at. */
  reply?: Reply;
  /** Why it got no reply. */
  problem?: string;
}

/** The user's own choices. The search never changes them. */
export interface Pins {
  /** By name: one of `Result.pinTypes`, or a Python expression. */
  values: Record<string, { type: string } | { code: string }>;
  files: OwnFile[];
  stdin: string | null;
  /** What to send to the snippet's routes, instead of our samples. */
  requests?: WebRequest[];
  /** Names to supply although they look misspelt or out of scope. */
  supply: string[];
  /** A line of each top-level statement to leave out, so as to carry on after a bug. */
  skip: number[];
  /** How many times the user has asked for other values. */
  variant?: number;
  /** Of several files, the one to run. */
  entry?: string;
  /** Of a thread, the answer to run, from 1. The question alone is 0. */
  part?: number;
  /** The names and paths of the values and files that came in someone else's session. */
  sent?: string[];
}

export const NO_PINS: Pins = { values: {}, files: [], stdin: null, supply: [], skip: [] };

/** Made-up data that a file of the user's could take the place of. */
export interface MadeUpFile {
  /** Null for the reply from an address. */
  path: string | null;
  format: string;
  /** Its first words, which are the columns or keys that the code reads. */
  heading: string;
}

/** A pinned file that the code reads in another way than it was saved. */
export interface Misread {
  path: string;
  /** Each finishes "The file …". */
  causes: string[];
  /** Such as `sep=";"`. */
  keywords: string[];
  /** The paste with the keywords, unless intake has changed the calls that need them. */
  mended: string | null;
}

export interface FileReport {
  madeUp: MadeUpFile[];
  /** The paths of the pinned files without which the program does just the same. */
  unread: string[];
  misread: Misread[];
}

/** A result that the post shows, beside ours. */
export interface OutputCheck {
  line: number;
  endLine: number;
  /** It is what the author wished for, and not what they got. */
  isWanted: boolean;
  /** Where the two first part. `excuse` says why that may mean nothing. */
  difference: { line: number; theirs: string; ours: string; excuse?: string } | null;
}

/** One answer of a thread, run afresh on the question's set-up. */
export interface Alternative extends Program {
  /** For `Pins.part`. */
  part: number;
  label: string;
  verdict: Verdict;
  stdout: string;
  /** What it printed, or else its last value, or else the variable that it changed last. */
  shown: string;
  error: string | null;
  isMadeUp: boolean;
  /** Whether it gives the output that the question asks for; null where none is shown. */
  isExpected: boolean | null;
  /** The `part` of the first answer that gives the same result, which may be itself; null when it gives none. */
  agreesWith: number | null;
  /** The line of `program` at which the set-up ends and the answer starts; 0 where they cannot be parted. */
  startsAt: number;
}

/** Values that are taken as the asker's own, as data in the post is. */
export interface Given {
  supplies: Pick<Supply, "role" | "name" | "shape">[];
  imports: Record<string, string>;
  stdin: string | null;
}

/** A program for the snippet that raises the error which the post shows. */
export interface Reproduction extends MappedProgram {
  error: ShownError;
  /** "when `row` does not match `id=(\\d+)`". */
  cause: string;
  /** No likelier cause was found, and this one only restates the message, as setting a name to None does. */
  isLastResort: boolean;
  run: ShownRun;
  /** What was supplied differently: the failing text, and the one with which the code gets past that line. */
  inputs: { name: string; failing: string; working: string | null }[];
  /** For `Options.given`, so that a fix is looked for and checked on the failing values. */
  given: Given;
}

export interface Result extends MappedProgram {
  verdict: Verdict;
  /** What the result rests on. Older records lack it. */
  basis?: Basis;
  /** The lines that print or assign what a stand-in gave. */
  standInLines?: number[];
  /** With `display`, when the snippet shows nothing: the variables and files that it changed. */
  effects?: Effect[];
  /** With `display`. */
  chains?: Chain[];
  /** The verdict in a sentence. */
  summary: string;
  error: ShownError | null;
  /** For a bug, why nothing supplied is to blame; when stuck, what is (a pin too). */
  blame: string | null;
  limit: Limit | null;
  /** Set when it is stuck on a value, file or input of the user's own. */
  blamesPin?: true;
  /** For a bug that is a name misspelt or out of scope: the name, for `Pins.supply`. */
  misspelt: string | null;
  /** For a bug with statements after it: the line, for `Pins.skip`. */
  skippable: number | null;
  /** Each test that pytest, unittest or doctest ran. */
  tests?: TestResult[];
  /** For a bug that is a name which has been removed: "Python 2", "an older pandas". */
  writtenFor?: string;
  run: ShownRun | null;
  steps: Step[];
  standIns: StandInReport[];
  /** The types that a stand-in can be pinned to. */
  pinTypes: string[];
  /** Where the paste uses something supplied. */
  supplied: { name: string; span: Span }[];
  /** For a web app: what was sent to its routes. */
  requests?: SentRequest[];
  asides: Aside[];
  authorOutput: Snippet["authorOutput"];
  /** The packages that the program imports, by their names on PyPI. */
  packages: string[];
  /** Where the snippet's own code writes or deletes outside its folder. It is among the notices too. */
  hazard?: string;
  notices: string[];
  fileReport?: FileReport;
  /** Set when the user's own input has run out at this line. The verdict is then "stuck", with no error. */
  waiting?: { line: number };
  /** What was read from the post: "`df`", "table", and its lines. */
  postData?: { subject: string; noun: string; line: number; endLine: number }[];
  postFiles?: { names: string[]; entry: string };
  outputChecks?: OutputCheck[];
  alternatives?: Alternative[];
  /** The part of a thread that all else here describes. */
  part?: number;
  /** The error that the post shows. `instead` says what happened, where it could not be reproduced. */
  postedError?: { type: string; message: string; line: number; instead: string | null };
  reproduction?: Reproduction | null;
  /** Not counting the start of Python or downloads. */
  ms: number;
}

/** What a language model said and a run bore out. It is trusted as code, so it must never come from a link. */
export interface Answers {
  values: { name: string; code: string; imports: Record<string, string> }[];
  imports: { name: string; statement: string }[];
  /** Lines that did not parse, with Python's complaint. */
  mends: { broken: string[]; mended: string[]; type: string; message: string }[];
}

export interface Options {
  pins?: Pins;
  given?: Given;
  answers?: Answers;
  /** The program is complete: nothing is supplied or repaired. */
  strict?: boolean;
  /** A function that nothing calls, to be called even if it then works. A fix of it is checked this way. */
  call?: string;
  /** Where `random` and `numpy.random` start; 0 by default. */
  seed?: number;
  /** Packages from the index that the user has asked for, as "name==version". */
  install?: string[];
  /** For one run. */
  timeLimitMs?: number;
  /** Collect figures, tables and values for a person to look at. */
  display?: boolean;
  /** What the unmocker may use; "both" by default. */
  typing?: "deduction" | "model" | "both";
}

export interface Progress {
  signal?: AbortSignal;
  /** The result, as soon as its verdict is known. Its values may still be improved. */
  onVerdict?: (result: Result) => void;
  /** The whole timeline so far; backtracking can shorten it. */
  onSteps?: (steps: Step[]) => void;
  /** Output of the current run as it is printed; `fresh` marks the first batch of a new run. */
  onOutput?: (items: OutputItem[], fresh: boolean) => void;
}
