import { deflateSync, Inflate } from "fflate";
import { checksum, fromBase64, toBase64 } from "./bytes";
import dictionaryText from "./dictionary-1.txt?raw";
import { fromRecord, toRecord } from "./record";
import { FORMAT, MAX_SESSION_BYTES, type Session, SessionError, type Shared, withoutAnswers } from "./session";

/** Chat apps cut links that are longer than this: offer a session file instead. */
export const SAFE_LINK_LENGTH = 1900;

/** Part of every format: changing one byte breaks every link that was ever sent. */
const dictionary = new TextEncoder().encode(dictionaryText);

/** Deflate expands about 1,000 times at most, so a slice overshoots the limit by no more than 1 MB. */
const SLICE_BYTES = 1024;

/** The fragment, with its "#". Throws a SessionError when the session is too large to be opened again. */
export function encodeLink(session: Session | Shared): string {
  const json = new TextEncoder().encode(JSON.stringify(toRecord(withoutAnswers(session))));
  if (json.length > MAX_SESSION_BYTES) throw new SessionError("oversized", "session");
  const payload = toBase64(deflateSync(json, { level: 9, mem: 8, dictionary }))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return `#u${FORMAT}.${payload.length.toString(36)}.${payload}.${checksum(payload)}`;
}

function checkedPayload(fragment: string): string {
  const [version = "", length, payload, sum] = fragment.replace(/^#/, "").split(".");
  if (!/^u[1-9]\d*$/.test(version)) throw new SessionError("damaged", "link");
  if (Number(version.slice(1)) > FORMAT) throw new SessionError("newer", "link");
  if (payload === undefined) throw new SessionError("cut", "link");
  const expected = Number.parseInt(length ?? "", 36);
  if (sum === undefined ? payload.length <= expected : payload.length === expected && sum.length < 8) {
    throw new SessionError("cut", "link");
  }
  // Whatever follows the checksum is punctuation from the message that held the link.
  if (payload.length !== expected || !sum?.startsWith(checksum(payload))) throw new SessionError("damaged", "link");
  return payload;
}

function inflate(bytes: Uint8Array): string {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let size = 0;
  const stream = new Inflate({ dictionary }, (chunk, final) => {
    size += chunk.length;
    if (size > MAX_SESSION_BYTES) throw new SessionError("oversized", "link");
    text += decoder.decode(chunk, { stream: !final });
  });
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    stream.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  }
  return text;
}

/** Throws a SessionError that says whether the link is cut, damaged, oversized or newer. */
export function decodeLink(fragment: string): Session | Shared {
  const payload = checkedPayload(fragment);
  let data: unknown;
  try {
    data = JSON.parse(inflate(fromBase64(payload.replaceAll("-", "+").replaceAll("_", "/"))));
  } catch (error) {
    throw error instanceof SessionError ? error : new SessionError("damaged", "link");
  }
  return withoutAnswers(fromRecord(data, "link"));
}
