import { type AppState, useApp } from ".";

/** Why the shown program needs a second look before it leaves the sandbox; null when it does not. */
export function warningAbout(state: AppState): string | null {
  return [state.result?.hazard, doubtAbout(state)].filter(Boolean).join(" ") || null;
}

function doubtAbout(state: AppState): string | null {
  const { recorded, alternative } = state;
  if (state.ran.pins.sent?.length)
    return "This program holds values or files that the sender wrote, and not our rules.";
  if (recorded?.from !== "sender") return null;
  if (alternative && alternative.program === recorded.session.scenario?.program.program) {
    return "This program is a scenario that the sender recorded, and we cannot tell that our rules wrote it.";
  }
  if (recorded.ours === null) return "We have not yet checked that our own rules give the sender's program.";
  return recorded.ours ? null : "This program is the sender's, and is not what our own rules give for the snippet.";
}

/** Copy and Export wait for this. */
export async function mayTakeProgram(): Promise<boolean> {
  if (!warningAbout(useApp.getState())) return true;
  const yes = await new Promise<boolean>((answer) => useApp.setState({ answer, dialog: "warning" }));
  useApp.setState({ answer: null, dialog: null });
  return yes;
}
