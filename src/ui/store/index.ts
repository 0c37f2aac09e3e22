// The app's state, as plain data. What changes it is in the files beside this one, and in each feature's folder.

import { create } from "zustand";
import type { Result, ShownError, ShownRun, Step } from "../../engine/result";
import type { OutputItem } from "../../engine/runner";
import type { Check } from "../../exercise/check";
import type { Exploration } from "../../explore/exploration";
import type { MappedProgram } from "../../program/program";
import type { Status } from "../../service/service";
import { newDocument, type UserDocument } from "../../session/document";
import type { Session } from "../../session/session";

/** A document that Undo or Redo goes to. */
export interface Version {
  doc: UserDocument;
  /** Whether the step to or from it was typing, which runs nothing. */
  typed: boolean;
}

interface DocumentState {
  doc: UserDocument;
  /** In both, the nearest is last. */
  past: Version[];
  future: Version[];
  /** The latest document from a link or a session file, just as it came. */
  sent: UserDocument | null;
}

/** "provisional" has a result, which the type model may still refine. */
export type Phase = "empty" | "running" | "provisional" | "done" | "stopped" | "refused" | "failed";

/** Another whole program for the same snippet, such as one with other values. */
export interface Alternative extends MappedProgram {
  label: string;
  run: ShownRun | null;
  error: ShownError | null;
}

/** A result that was read back, and not worked out here. */
export interface Recorded {
  from: "sender" | "history";
  session: Session;
  /** Whether its program is still being run for its output. */
  replaying: boolean;
  /** How that run differed from the record. */
  difference: string | null;
  /** Whether our own rules give the same program; null until that is known. */
  ours: boolean | null;
}

interface RunState {
  phase: Phase;
  /** Why the phase is "refused" or "failed". */
  problem: string | null;
  /** The document that `steps` and `result` belong to. */
  ran: UserDocument;
  steps: Step[];
  result: Result | null;
  /** What the run in progress, or the one that was stopped, has printed. */
  live: OutputItem[];
  /** Shown in place of the result's own program; every run clears it. */
  alternative: Alternative | null;
  /** Every run clears it. */
  recorded: Recorded | null;
  /** The scenarios and risks found for the result; every run clears it. */
  exploration: Exploration | null;
  exploring: "no" | "searching" | "stopped" | "done";
  /** How the exercise's tests went; null until that is known. */
  checks: Check[] | null;
  status: Status;
}

export interface Notice {
  message: string;
  action?: { label: string; run(): void };
  /** The notice is about this very version of the document, and goes when it changes. */
  about?: UserDocument;
}

/** shell/Dialogs.tsx has one for each. */
export type DialogName =
  | "gallery"
  | "rules"
  | "present"
  | "share"
  | "history"
  | "exercise"
  | "warning"
  | "assistant"
  | "breakdown"
  | "address"
  | "help";

interface ViewState {
  /** An index into `steps`; null for the end of the timeline. */
  selected: number | null;
  resultTab: string;
  outputTab: string;
  dialog: DialogName | null;
  /** Set while the user is being asked whether to take a sender's program. */
  answer: ((yes: boolean) => void) | null;
  /** The pasted line that the line-by-line stepper is about to run. */
  steppedLine: number | null;
  /** The step of Line by line, from 0; every run clears it. */
  moment: number | null;
  notices: Notice[];
}

export type AppState = DocumentState & RunState & ViewState;

const blank = newDocument();

export const useApp = create<AppState>(() => ({
  doc: blank,
  past: [],
  future: [],
  sent: null,

  phase: "running",
  problem: null,
  ran: blank,
  steps: [],
  result: null,
  live: [],
  alternative: null,
  recorded: null,
  exploration: null,
  exploring: "no",
  checks: null,
  status: { python: "starting", loading: null, model: "loading", problem: null },

  selected: null,
  resultTab: "timeline",
  outputTab: "output",
  dialog: null,
  answer: null,
  steppedLine: null,
  moment: null,
  notices: [],
}));
