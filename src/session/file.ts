import { fromRecord, toRecord } from "./record";
import { FORMAT, MAX_SESSION_BYTES, type Session, SessionError, type Shared, withoutAnswers } from "./session";

const KIND = "understudy-session";
const SOURCE = "session file";

export const SESSION_FILE_NAME = "session.understudy";

export function isSessionFile(name: string): boolean {
  return /\.understudy(\.json)?$/i.test(name);
}

/** Throws a SessionError when the session is too large to be opened again. */
export function encodeSessionFile(session: Session | Shared): string {
  const text = `${JSON.stringify({ kind: KIND, format: FORMAT, record: toRecord(withoutAnswers(session)) })}\n`;
  if (new Blob([text]).size > MAX_SESSION_BYTES) throw new SessionError("oversized", "session");
  return text;
}

/** Throws a SessionError that says whether the file is cut, damaged, oversized or newer. */
export async function readSessionFile(file: Blob): Promise<Session | Shared> {
  if (file.size > MAX_SESSION_BYTES) throw new SessionError("oversized", SOURCE);
  const text = await file.text();
  let data: { kind?: unknown; format?: unknown; record?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    const cut = text.startsWith(`{"kind":"${KIND}"`) && !text.endsWith("}\n");
    throw new SessionError(cut ? "cut" : "damaged", SOURCE);
  }
  if (data?.kind !== KIND) throw new SessionError("damaged", SOURCE);
  if (typeof data.format !== "number" || data.format < 1) throw new SessionError("damaged", SOURCE);
  if (data.format > FORMAT) throw new SessionError("newer", SOURCE);
  return withoutAnswers(fromRecord(data.record, SOURCE));
}
