import { strFromU8 } from "fflate";
import { isHazardous, namesAPath } from "../../libraries/effects";
import { expectedOf } from "../../libraries/expectations";
import { byName, TEXTS, TYPE_WORDS, wordsOf } from "../../libraries/names";
import { argument, argumentsOf, literalsIn, receiverOf } from "../../python/nodes";
import { Usage } from "../../python/usage";
import { keyStep, RESULT } from "../../python/uses";
import { sizes, values } from "../constraint";
import { expectationsOf } from "../expected";
import { encodeBytes } from "../formats/encode";
import { throughCopies } from "../from-uses";
import { type Kind, SEQUENCE, type Trait } from "../kind";
import { cycle } from "../lists";
import { needsOf } from "../needs";
import { bytes, type Shape, scalar, textOf } from "../shape";
import { literalFor, MAX_SIZE, type Slot } from "../slot";
import { parsedContent } from "./content";
import { makeNumber } from "./number";
import { dated, matching } from "./patterns";
import { makeItems } from "./sequence";

const FILE_KINDS = ["path", "nested", "folder", "csv", "picture"];
const ADDRESS = /^https?:\/\//;

function makeText(slot: Slot): string {
  const literal = literalFor(slot);
  if (literal !== undefined) return String(literal);
  const text = fittingText(slot);
  // The safety check would refuse it, though a guard may ask for just such a text.
  return isHazardous(text) && namesAPath(slot.usage.source, slot.usage.nodes) ? sampleFor(slot) : text;
}

function fittingText(given: Slot): string {
  const { index } = given;
  const slot = { ...given, usage: throughCopies(given.usage) };
  const { usage } = slot;
  const parsed = parsedContent(slot);
  if (parsed) return strFromU8(encodeBytes(parsed));
  const formed = inRequiredForm(slot) ?? fromFields(slot);
  if (formed !== undefined) return formed;
  const needs = needsOf(slot);
  const hoped = needs.hoped.filter((value) => typeof value === "string");
  if (hoped.length && (index % 2 === 0 || usage.has("key"))) return cycle(hoped, index >> 1);

  let text = sampleFor(slot);
  if (index % 2 === 0) {
    const affix = (method: string) =>
      String(literalsIn(usage.calls(method).map((call) => argumentsOf(call)[0])[0])[0] ?? "");
    const inner = needs.items.map(String).find((part) => !text.includes(part));
    const [start, end] = [affix("startswith"), affix("endswith")];
    if (inner) text = `${text} ${inner}`;
    if (!text.startsWith(start)) text = start + text;
    if (!text.endsWith(end)) text = (end.startsWith(".") ? text.replace(/\.\w+$/, "") : text) + end;
  }
  if (needs.length !== undefined) return text.padEnd(needs.length, text).slice(0, needs.length);
  return text.padEnd(Math.min(needs.minSize, MAX_SIZE), ` ${text}`);
}

/** Text that a conversion, a regular expression or a date format will accept. */
function inRequiredForm(slot: Slot): string | undefined {
  const { usage, index } = slot;
  for (const use of usage.all("argument")) {
    const wanted = expectedOf(use.callee, use.position)?.name;
    if (wanted === "numeral") {
      const base = use.callee === "int" ? usage.source.constant(argumentsOf(use.node)[1]) : undefined;
      if (typeof base === "number" && base >= 2 && base <= 36) return (26 + index).toString(base);
      const number = Usage.of(usage.source, use.node);
      return textOf(makeNumber({ ...slot, usage: number }, use.callee === "float" ? "float" : "int"));
    }
    const format = wanted === "dated" ? (usage.source.constant(argumentsOf(use.node)[1]) ?? "%Y-%m-%d") : undefined;
    if (typeof format === "string") return dated(format);
    if (wanted !== "subject") continue;
    const compiled = use.callee.startsWith("re.") ? use.node : usage.source.resolve(receiverOf(use.node) ?? use.node);
    const pattern = compiled.type === "call" ? usage.source.constant(argumentsOf(compiled)[0]) : undefined;
    const match = typeof pattern === "string" ? matching(pattern, index) : undefined;
    if (match?.trim()) return match;
  }
  const numeric = slot.expected?.name === "numeral" || usage.calls("isdigit", "isnumeric").length > 0;
  return numeric ? textOf(makeNumber(slot, "int")) : undefined;
}

/** Text that splits into the fields that the code reads. */
function fromFields(slot: Slot): string | undefined {
  const { usage } = slot;
  const method = ["split", "rsplit", "splitlines"].find((name) => usage.calls(name).length);
  const [call] = method ? usage.calls(method) : [];
  if (!method || !call) return undefined;
  const fields = usage.part(`.${method}`, RESULT);
  const separator = method === "splitlines" ? "\n" : String(usage.source.constant(argument(call, 0, "sep")) ?? " ");
  if (separator === " " && !fields.steps.length) return undefined;
  const makeFields = () =>
    makeItems({ ...slot, usage: fields, name: separator === "\n" ? "line" : "word" }, { only: ["str"] }).map((field) =>
      textOf(field).replaceAll(separator, separator === "-" ? "" : "-"),
    );
  const sample = sampleFor(slot);
  const { size, minSize } = needsOf({ usage: fields });
  const wanted = size ?? Math.max(2, minSize);
  const maxSplit = usage.source.constant(argument(call, 1, "maxsplit"));
  const present = sample.split(
    separator,
    typeof maxSplit === "number" && maxSplit >= 0 ? maxSplit + 1 : undefined,
  ).length;

  // Words alone make no address, so it keeps its own fields and gets those that it lacks at its end.
  if (ADDRESS.test(sample) && separator.trim() && present <= (size ?? present)) {
    if (present < wanted) return [sample, ...makeFields().slice(present, wanted)].join(separator);
    const endsInNumber = expectationsOf(fields.part(keyStep(-1))).some(({ name }) => name === "numeral");
    return endsInNumber ? [sample, makeFields().at(-1)].join(separator) : undefined;
  }
  // A path has such fields already.
  const isEnough = present >= wanted && !fields.has("unpack") && expectationsOf(usage).some((one) => one.sample);
  return isEnough ? undefined : makeFields().join(separator);
}

function sampleFor({ usage, name, index, expected, wholeColumn, salt = 0 }: Slot): string {
  const wanted = [...expectationsOf(usage), expected].find((entry) => entry?.sample);
  const stem = wordsOf(name).reverse().join("_");
  if (wanted?.sample) {
    // Paths differ by name, so that copying one onto another works.
    const own = ["path", "folder"].includes(wanted.name) && /src|source|dst|dest|target|out|new|old/.test(stem);
    const sample = own
      ? wanted.sample.replace("data", stem)
      : cycle([wanted.sample, ...(wanted.moreSamples ?? [])], index);
    return index && FILE_KINDS.includes(wanted.name) ? sample.replace(/\.|$/, `${index + 1}$&`) : sample;
  }
  const named = byName(TEXTS, name) ?? (TYPE_WORDS.get(wordsOf(name)[0] ?? "") === "int" ? ["3", "1", "2"] : undefined);
  if (named) return cycle(named, index + salt);
  if (wholeColumn && stem.length > 2) return `${stem.replaceAll("_", " ")} ${index + 1}`;
  return index || stem.length < 3 ? cycle(["hello", "world", "again"], index) : stem.replaceAll("_", " ");
}

function makeBytes(slot: Slot): Shape {
  const parsed = parsedContent({ ...slot, usage: throughCopies(slot.usage) });
  return bytes(parsed ? strFromU8(encodeBytes(parsed), true) : makeText(slot).replace(/[\u0100-\uffff]/g, "?"));
}

const TEXT: Trait[] = [...SEQUENCE, "join", "hash"];

export const texts: Kind[] = [
  {
    type: "str",
    prior: 2,
    traits: TEXT,
    make: (slot) => scalar(makeText(slot)),
    others: {
      mend: values(["a", "3", "one two three"]),
      vary: [...values(["", "other", "0", "-1", "A b"]), ...sizes(100)],
      edge: values([""]),
      invalid: values(["abc"]),
      absent: values(["", "other"]),
      zero: values(["0"]),
    },
  },
  { type: "bytes", prior: 0, traits: TEXT, make: makeBytes },
];
