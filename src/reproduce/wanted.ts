import { readMessage, WORDINGS } from "../libraries/wordings";
import { OLDER_CLASSES, OLDER_WORDINGS } from "../libraries/wordings/older";
import { blanksIn, filled } from "../libraries/wordings/phrase";
import { count, literalsIn, misuse } from "../libraries/wordings/wording";
import type { PostedError } from "../post/posted-error";
import type { Fault } from "../python/fault";

/** Systems number their errors differently, and not every version guesses the same name for a misspelt one. */
const essenceOf = (message: string): string => message.replace(/^\[(Errno|WinError|Error) \d+\]|\. Did you .*/gs, "");
const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? [];

/** How many of the words, from the first, stand in the text in that order. */
function foundInOrder(words: string[], text: string[]): number {
  let found = 0;
  for (const word of text) if (word === words[found]) found++;
  return found;
}

/** A run has the live exception for these. A post has only the words. */
function faultOfWords(type: string, message: string): Fault | undefined {
  const said = (phrase: string) => blanksIn(phrase, message);
  const attribute = said("'{owner}' object has no attribute '{name}'") ?? said("has no attribute '{name}'");
  const name = said("name '{name}' is not defined")?.name;
  if (attribute) {
    const owner = { type: attribute.owner ?? "", repr: "", summary: "", classes: [] };
    return { kind: "attribute", name: attribute.name ?? "", owner };
  }
  if (name && type === "NameError") return { kind: "name", name, scope: "global" };
  if (type === "KeyError") return { kind: "key", keys: literalsIn(message) };
  const got = count(said("need more than {got} value")?.got);
  if (got !== undefined) return { kind: "unpack", problem: "few", expected: got + 1, got };
  if (message === "too many values to unpack") return { kind: "unpack", problem: "many", expected: 2 };
  const undecodable = said("can't decode byte {byte} in position {position}");
  if (undecodable) return misuse("undecodable")(undecodable);
  if (type === "ZeroDivisionError") return { kind: "zero" };
  if (type === "JSONDecodeError" || said("Expecting value")) return { kind: "text", format: "json" };
  return undefined;
}

/** Titles leave out the end of a message, or the operator at its start. */
function faultOfFragment(type: string, message: string): Fault | undefined {
  for (const { phrases, fault } of WORDINGS.filter(({ error }) => error === type)) {
    const parts = Object.keys(phrases).flatMap((one) => [
      one.split(", ")[0] ?? one,
      one.replace("'{operator...}' ", ""),
    ]);
    const blanks = parts.map((part) => blanksIn(part, message)).find(Boolean);
    if (blanks) return fault(blanks);
  }
  return undefined;
}

/** The posted error as something to look for in a run. */
export class Wanted {
  readonly type: string;
  readonly fault: Fault;
  /** The words of the message: as posted, and as today's Python may put it. */
  private readonly wordings: string[][];

  constructor({ type, message }: Pick<PostedError, "type" | "message">) {
    const modern = OLDER_WORDINGS.flatMap(([then, ...now]) => {
      const blanks = blanksIn(then, message);
      return blanks ? now.map((phrase) => filled(phrase, blanks)) : [];
    });
    this.type = OLDER_CLASSES.get(type) ?? type;
    const said = essenceOf(message);
    this.wordings = [said, ...modern].map(wordsIn);
    const read = (one: string) => faultOfWords(this.type, one) ?? readMessage([this.type], one)?.fault;
    this.fault = [said, ...modern].map(read).find(Boolean) ?? faultOfFragment(this.type, said) ?? { kind: "other" };
  }

  /** Whether the message has the word, which may be the name of a type. */
  mentions(word: string): boolean {
    return this.wordings.some((words) => words.includes(word));
  }

  /** From 0, for an error of another class, to 1 for this very error. */
  likeness({ classes, message }: { classes: string[]; message: string }): number {
    if (!classes.includes(this.type)) return 0;
    const actual = wordsIn(essenceOf(message));
    const shares = this.wordings.map((words) => {
      // A title cuts a message short, and a sentence goes on after it.
      const isQuoted = actual.length > 0 && actual.every((word, i) => word === words[i]);
      if (isQuoted || foundInOrder(words, actual) === words.length) return 1;
      return (words.filter((word) => actual.includes(word)).length + 1) / (words.length + 2);
    });
    return Math.max(...shares);
  }
}
