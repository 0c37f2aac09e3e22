import { lastPart, words } from "../python/table";
import { isStandard, topOf } from "./imports";
import { gather } from "./known";
import generated from "./members.generated.json";

const KNOWN: Record<string, { methods: string; fields: string }> = generated;

export const CLASS_NOTES = gather((library) => library.classes);
const FULL_NAMES = new Map([...CLASS_NOTES].map(([name, { shortName = name }]) => [shortName, name]));

/** The classes whose members are known, by their full names. */
export const CLASSES = Object.keys(KNOWN);
export const fullName = (type: string): string => FULL_NAMES.get(type) ?? type;

const cache = new Map<string, { methods: Set<string>; fields: Set<string> }>();

/** What instances of a real type can be asked for. */
export function membersOf(type: string): { methods: Set<string>; fields: Set<string> } {
  const name = fullName(type);
  const listed = (kind: "methods" | "fields") =>
    new Set(words(`${KNOWN[name]?.[kind] ?? ""} ${CLASS_NOTES.get(name)?.[kind] ?? ""}`));
  const members = cache.get(name) ?? { methods: listed("methods"), fields: listed("fields") };
  cache.set(name, members);
  return members;
}

export function hasMember(type: string, name: string): boolean {
  const { methods, fields } = membersOf(type);
  return methods.has(name) || fields.has(name);
}

/** Whether the current release of a library gives one of these classes, by bare name, the method. */
export function isMemberToday(classes: string[], name: string): boolean {
  return CLASSES.filter((type) => type.includes(".") && !isStandard(topOf(type))).some(
    (type) => classes.includes(lastPart(type)) && membersOf(type).methods.has(name),
  );
}
