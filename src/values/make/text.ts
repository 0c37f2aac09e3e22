import { strFromU8 } from "fflate";
import { expectedOf } from "../../libraries/expectations";
import { byName, TEXTS, TYPE_WORDS, wordsOf } from "../../libraries/names";
import { words } from "../../libraries/table";
import { argument, argumentsOf, literalsIn, receiverOf } from "../../python/nodes";
import { Usage } from "../../python/usage";
import { RESULT } from "../../python/uses";
import { expectationsOf } from "../evidence";
import { encodeBytes } from "../formats/encode";
import { bytes, type Shape, textOf } from "../shape";
import { cycle, MAX_SIZE, type Spot } from "../spot";
import { parsedContent } from "./content";
import { makeNumber } from "./number";
import { dated, matching } from "./patterns";
import { makeItems } from "./sequence";
import { hopedFor, lengthNeeded, soughtIn } from "./wishes";

const VARIANTS = ["3", "a", "2024-03-15", "one two three", "a,b,c", "1 2 3", "1.5", "{}"];
const KEEP_TEXT = words("strip rstrip lstrip lower upper casefold title decode encode replace");

/** The usage of a string together with that of its trimmed and recased copies. */
export function throughCopies(usage: Usage, depth = 0): Usage {
  const copies = KEEP_TEXT.filter((name) => usage.steps.includes(`.${name}`)).map((name) =>
    usage.part(`.${name}`, RESULT),
  );
  return depth > 3 ? usage : usage.with(...copies.map((copy) => throughCopies(copy, depth + 1)));
}

export function makeText(given: Spot): string {
  const { choice, index } = given;
  if (choice.value !== undefined) return String(choice.value);
  if (choice.variant) return cycle(VARIANTS, choice.variant - 1);
  const spot = { ...given, usage: throughCopies(given.usage) };
  const { usage } = spot;
  const parsed = parsedContent(spot);
  if (parsed) return strFromU8(encodeBytes(parsed));
  const formed = inRequiredForm(spot) ?? fromFields(spot);
  if (formed !== undefined) return formed;
  const hoped = hopedFor(usage).filter((value) => typeof value === "string");
  if (hoped.length && (index % 2 === 0 || usage.has("key"))) return cycle(hoped, index >> 1);

  let text = sampleFor(spot);
  if (index % 2 === 0) {
    const affix = (method: string) =>
      String(literalsIn(usage.calls(method).map((call) => argumentsOf(call)[0])[0])[0] ?? "");
    const inner = soughtIn(usage, "index", "find", "count")
      .map(String)
      .find((part) => !text.includes(part));
    const [start, end] = [affix("startswith"), affix("endswith")];
    if (inner) text = `${text} ${inner}`;
    if (!text.startsWith(start)) text = start + text;
    if (!text.endsWith(end)) text = (end.startsWith(".") ? text.replace(/\.\w+$/, "") : text) + end;
  }
  if (choice.size !== undefined) return text.padEnd(choice.size, text).slice(0, choice.size);
  return text.padEnd(Math.min(lengthNeeded(usage), MAX_SIZE), ` ${text}`);
}

/** Text that a conversion, a regular expression or a date format will accept. */
function inRequiredForm(spot: Spot): string | undefined {
  const { usage, index } = spot;
  for (const use of usage.all("argument")) {
    const wanted = expectedOf(use.callee, use.position)?.name;
    if (wanted === "numeral") {
      const number = Usage.of(usage.source, use.node);
      return textOf(makeNumber({ ...spot, usage: number }, use.callee === "float" ? "float" : "int"));
    }
    const format = wanted === "dated" ? (usage.source.constant(argumentsOf(use.node)[1]) ?? "%Y-%m-%d") : undefined;
    if (typeof format === "string") return dated(format);
    if (wanted !== "subject") continue;
    const compiled = use.callee.startsWith("re.") ? use.node : usage.source.resolve(receiverOf(use.node) ?? use.node);
    const pattern = compiled.type === "call" ? usage.source.constant(argumentsOf(compiled)[0]) : undefined;
    const match = typeof pattern === "string" ? matching(pattern, index) : undefined;
    if (match?.trim()) return match;
  }
  const numeric = spot.expected?.name === "numeral" || usage.calls("isdigit", "isnumeric").length > 0;
  return numeric ? textOf(makeNumber(spot, "int")) : undefined;
}

/** Text that splits into the fields that the code reads. */
function fromFields(spot: Spot): string | undefined {
  const { usage } = spot;
  const method = ["split", "rsplit", "splitlines"].find((name) => usage.calls(name).length);
  const [call] = method ? usage.calls(method) : [];
  if (!method || !call) return undefined;
  const fields = usage.part(`.${method}`, RESULT);
  const separator = method === "splitlines" ? "\n" : String(usage.source.constant(argument(call, 0, "sep")) ?? " ");
  if (separator === " " && !fields.steps.length) return undefined;
  return makeItems({ ...spot, usage: fields, name: separator === "\n" ? "line" : "word" }, { only: ["str"] })
    .map((field) => textOf(field).replaceAll(separator, separator === "-" ? "" : "-"))
    .join(separator);
}

function sampleFor({ usage, name, index, expected, salt = 0 }: Spot): string {
  const wanted = [...expectationsOf(usage), expected].find((entry) => entry?.sample);
  const stem = wordsOf(name).reverse().join("_");
  if (wanted?.sample) {
    // Paths differ by name, so that copying one onto another works.
    const own = /^(path|folder)$/.test(wanted.name) && /src|source|dst|dest|target|out|new|old/.test(stem);
    const sample = own ? wanted.sample.replace("data", stem) : wanted.sample;
    return index && /^(path|folder|csv|picture)$/.test(wanted.name) ? sample.replace(/\.|$/, `${index + 1}$&`) : sample;
  }
  const named = byName(TEXTS, name) ?? (TYPE_WORDS.get(wordsOf(name)[0] ?? "") === "int" ? ["3", "1", "2"] : undefined);
  if (named) return cycle(named, index + salt);
  return index || stem.length < 3 ? cycle(["hello", "world", "again"], index) : stem.replaceAll("_", " ");
}

export function makeBytes(spot: Spot): Shape {
  const parsed = parsedContent({ ...spot, usage: throughCopies(spot.usage) });
  return bytes(parsed ? strFromU8(encodeBytes(parsed), true) : makeText(spot).replace(/[\u0100-\uffff]/g, "?"));
}
