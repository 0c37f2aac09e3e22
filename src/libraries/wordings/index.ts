import { type Fault, isKind } from "../../python/fault";
import { LIBRARIES } from "../known";
import { CALL_WORDINGS } from "./calls";
import { CLASS_WORDINGS } from "./classes";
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

const WORD = String.raw`(?<![\w-])-?[\w<][\w.<>]*(?<!\.)`;
const compiled = new Map<string, RegExp>();

function compile(phrase: string): RegExp {
  const pieces = phrase.split(/\{(\w+)(\.\.\.)?\}/);
  let pattern = "";
  for (let i = 0; i < pieces.length; i += 3) {
    const [text = "", name, isText] = pieces.slice(i, i + 3);
    pattern += text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    if (!name) continue;
    const isLast = i + 4 === pieces.length && pieces.at(-1) === "";
    const body = isText ? (isLast ? ".*" : ".*?") : WORD;
    pattern += name === "_" ? `(?:${body})` : `(?<${name}>${body})`;
  }
  return new RegExp(pattern);
}

/** The fault that an exception's message tells of, and the phrase that told it. */
export function readMessage(classes: string[], message: string): { fault: Fault; phrase: string } | undefined {
  for (const { error, phrases, fault } of WORDINGS) {
    if (!classes.includes(error)) continue;
    for (const phrase of Object.keys(phrases)) {
      const pattern = compiled.get(phrase) ?? compile(phrase);
      compiled.set(phrase, pattern);
      const match = pattern.exec(message);
      if (match) return { fault: fault({ ...match.groups, message }), phrase };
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
