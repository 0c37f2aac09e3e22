import { type Fault, isKind } from "../../python/fault";
import { LIBRARIES } from "../known";
import { CALL_WORDINGS } from "./calls";
import { CLASS_WORDINGS } from "./classes";
import { blanksIn } from "./phrase";
import { TYPE_WORDINGS } from "./types";
import { SIZE_WORDINGS, VALUE_WORDINGS } from "./values";
import type { Wording } from "./wording";

/** The first phrase that fits wins, so a library's own come before Python's more general ones. */
export const WORDINGS: Wording[] = [
  ...LIBRARIES.flatMap(({ wordings = [] }) => wordings),
  ...CALL_WORDINGS,
  ...VALUE_WORDINGS,
  ...CLASS_WORDINGS,
  ...TYPE_WORDINGS,
  ...SIZE_WORDINGS,
];

/** The fault that an exception's message tells of, and the phrase that told it. */
export function readMessage(classes: string[], message: string): { fault: Fault; phrase: string } | undefined {
  for (const { error, phrases, fault } of WORDINGS) {
    if (!classes.includes(error)) continue;
    for (const phrase of Object.keys(phrases)) {
      const blanks = blanksIn(phrase, message);
      if (blanks) return { fault: fault(blanks), phrase };
    }
  }
  return undefined;
}

/** What went wrong, given what the probe could tell from the live exception. */
export function faultOf({ classes, message, fault }: { classes: string[]; message: string; fault?: Fault }): Fault {
  // Libraries put whole sentences in the place of a key, and refuse attributes that they do have.
  if (fault && !isKind(fault, "key", "attribute")) return fault;
  return readMessage(classes, message)?.fault ?? fault ?? { kind: "other" };
}
