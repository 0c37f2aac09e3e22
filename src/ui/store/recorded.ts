import type { Session } from "../../session/session";
import type { AppState, Slice } from ".";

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

export interface RecordedSlice {
  /** Every run clears it. */
  recorded: Recorded | null;
  /** Set while the user is being asked whether to take a sender's program. */
  answer: ((yes: boolean) => void) | null;
  /** Copy and Export wait for this. */
  mayTakeProgram(): Promise<boolean>;
}

/** Why the shown program needs a second look before it leaves the sandbox; null when it does not. */
export function warningAbout(state: AppState): string | null {
  const { recorded, alternative } = state;
  if (state.pins.sent?.length) return "This program holds values or files that the sender wrote, and not our rules.";
  if (recorded?.from !== "sender") return null;
  if (alternative && alternative.program === recorded.session.scenario?.program.program) {
    return "This program is a scenario that the sender recorded, and we cannot tell that our rules wrote it.";
  }
  if (recorded.ours === null) return "We have not yet checked that our own rules give the sender's program.";
  return recorded.ours ? null : "This program is the sender's, and is not what our own rules give for the snippet.";
}

export const recordedSlice: Slice<RecordedSlice> = (set, get) => ({
  recorded: null,
  answer: null,

  async mayTakeProgram() {
    if (!warningAbout(get())) return true;
    const yes = await new Promise<boolean>((answer) => set({ answer, dialog: "warning" }));
    set({ answer: null, dialog: null });
    return yes;
  },
});
