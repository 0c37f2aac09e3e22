import { choicesIn } from "./choices";
import type { Draft } from "./draft";
import { type HistoryEntry, keyOf } from "./history";

/** A row of Past sessions: one piece of work, with its finished run or its drafts or both. */
export interface PastSession {
  key: string;
  savedAt: number;
  paste: string;
  choices: string[];
  /** A line or two of the paste, chosen to tell it from the others. */
  excerpt: string[];
  entry?: HistoryEntry;
  drafts: Draft[];
}

const MOST_CHARACTERS = 120;

const linesOf = (paste: string) => paste.split("\n").flatMap((line) => line.trim() || []);

/** Most snippets start with the same few imports. */
const saysLittle = (line: string) => /^(import |from \S+ import |#!|```)/.test(line);

/** The first line that says something, and the line that the fewest other pastes have. */
function excerptOf(lines: string[], pastesWith: Map<string, number>): string[] {
  const first = lines.find((line) => !saysLittle(line)) ?? lines[0];
  const commonness = (line: string) => (pastesWith.get(line) ?? 0) + (saysLittle(line) ? 0.5 : 0);
  const [rarest] = lines.filter((line) => line !== first).sort((a, b) => commonness(a) - commonness(b));
  const chosen = new Set(lines.filter((line) => line === first || line === rarest));
  return [...chosen].map((line) => line.slice(0, MOST_CHARACTERS));
}

/** Latest first. */
export function pastSessions(entries: HistoryEntry[], drafts: Draft[]): PastSession[] {
  const rows = new Map<string, Omit<PastSession, "excerpt">>();
  for (const entry of entries) {
    const { id: key, savedAt, paste, choices = [] } = entry;
    rows.set(key, { key, savedAt, paste, choices, entry, drafts: [] });
  }
  for (const draft of drafts) {
    const { savedAt, paste, large = [] } = draft;
    const key = keyOf(draft);
    const row = rows.get(key) ?? { key, savedAt, paste, drafts: [] };
    const choices = [...choicesIn(draft), ...large.map(({ path }) => `\`${path}\``)];
    rows.set(key, { ...row, choices, drafts: [...row.drafts, draft] });
  }
  const pastesWith = new Map<string, number>();
  for (const paste of new Set([...rows.values()].map(({ paste }) => paste))) {
    for (const line of new Set(linesOf(paste))) pastesWith.set(line, (pastesWith.get(line) ?? 0) + 1);
  }
  return [...rows.values()]
    .map((row) => ({ ...row, excerpt: excerptOf(linesOf(row.paste), pastesWith) }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Whether the row's text and choices have all the words of the search. */
export function matches({ paste, choices }: PastSession, search: string): boolean {
  const text = [paste, ...choices].join("\n").toLowerCase();
  const words = search.toLowerCase().split(/\s+/);
  return words.every((word) => text.includes(word));
}
