import type { Fault } from "../python/fault";
import { lastPart, ownerPart, table, words } from "../python/table";
import { usualAlias } from "./imports";
import { LIBRARIES } from "./known";
import type { Replacement } from "./library";

/** Something that Python or a library once had. */
export interface Removal {
  /** Completes "was removed ...". */
  when: string;
  /** Completes "Use ...". */
  advice: string;
  /** Patterns, best first. */
  rewrites: [from: string, to: string][];
}

/** By "owner.name", where the owner is a module or a class by its full name. */
export const REMOVED_MEMBERS = new Map<string, Removal>();
/** By "function keyword". */
const KEYWORDS = new Map<string, Removal>();
const BUILTINS = new Map<string, Removal>();
const MODULES = new Map<string, Removal>();

/** What was merely named differently, and can be restored: old → today's, as "module:name" where it needs an import. */
export const OLD_NAMES = new Map<string, string>();
/** Old module → the modules that hold its names today. */
export const OLD_MODULES = new Map<string, string[]>();

/** A rewrite as a person would say it: `.items`, `np.nan`, `a.item()`. */
export function spoken(rewrite: string): string {
  const text = rewrite
    .replace(/<(\w+)([\w.]*)>/g, (_, module: string, rest: string) => (usualAlias(module) ?? module) + rest)
    .replace(/\b(?:X|A(?=\.)|(A|REST))\b/g, (hole: string, argument?: string, at?: number) => {
      if (argument) return "...";
      return at === 0 && hole === "X" ? "" : hole.toLowerCase();
    });
  return `\`${text}\``;
}

function removalOf(when: string, now: Replacement, pattern: (to: string) => [string, string]): Removal {
  const { advice, rewrites = [] } = typeof now === "string" ? { advice: spoken(now), rewrites: [now] } : now;
  return { when, advice, rewrites: rewrites.map(pattern) };
}

const byName = <T>(rows: Record<string, T> = {}) => table(Object.entries(rows));

for (const { when, ...release } of LIBRARIES.flatMap(({ releases = [] }) => releases)) {
  for (const [old, now] of byName(release.renamed)) OLD_NAMES.set(old, now);
  for (const [old, homes] of byName(release.moved)) OLD_MODULES.set(old, words(homes));
  if (!when) continue;
  for (const [old, now] of byName(release.renamed)) {
    const to = now.includes(":") ? `<${now.replace(":", ".")}>` : now;
    const from = ownerPart(old) ? `X.${lastPart(old)}` : old;
    (ownerPart(old) ? REMOVED_MEMBERS : BUILTINS).set(
      old,
      removalOf(when, to, () => [from, to]),
    );
  }
  for (const [old, homes] of byName(release.moved))
    MODULES.set(old, { when, advice: `\`${words(homes).at(-1)}\``, rewrites: [] });
  for (const [old, advice] of byName(release.modules)) MODULES.set(old, { when, advice, rewrites: [] });
  for (const [old, advice] of byName(release.builtins)) BUILTINS.set(old, { when, advice, rewrites: [] });
  for (const [owners, members] of Object.entries(release.members ?? {}))
    for (const owner of words(owners))
      for (const [old, now] of Object.entries(members))
        REMOVED_MEMBERS.set(
          `${owner}.${old.split("(")[0]}`,
          removalOf(when, now, (to) => [`X.${old}`, to]),
        );
  for (const [callee, keywords] of byName(release.keywords))
    for (const [old, now] of Object.entries(keywords))
      KEYWORDS.set(
        `${callee} ${old}`,
        removalOf(when, now, (to) => [`F(REST, ${old}=A)`, `F(REST, ${to})`]),
      );
}

/** `owners` are a module's name, or the names of a value's classes, bare or in full. */
export function removedMember(owners: string[], name: string): Removal | undefined {
  const known = [...REMOVED_MEMBERS.keys()].filter((key) => lastPart(key) === name);
  const keyOf = (owner: string) => known.find((key) => [ownerPart(key), lastPart(ownerPart(key))].includes(owner));
  return REMOVED_MEMBERS.get(owners.map(keyOf).find(Boolean) ?? "");
}

export const removedKeyword = (callee: string, keyword: string): Removal | undefined =>
  KEYWORDS.get(`${lastPart(callee)} ${keyword}`);
const removedBuiltin = (name: string): Removal | undefined => BUILTINS.get(name);
const removedModule = (name: string): Removal | undefined => MODULES.get(name);

/** What was removed, where that is why something is missing. */
export function removalBehind(fault: Fault): { name: string; gone: Removal } | undefined {
  const found = (name: string, gone: Removal | undefined) => gone && { name, gone };
  if (fault.kind === "name") return found(fault.name, removedBuiltin(fault.name));
  if (fault.kind === "module") return found(fault.name, removedModule(fault.name));
  if (fault.kind === "import") return found(`${fault.module}.${fault.name}`, removedMember([fault.module], fault.name));
  if (fault.kind !== "attribute") return undefined;
  const owners = fault.owner.type === "module" ? [fault.owner.name ?? ""] : fault.owner.classes;
  return found(`${owners[0]}.${fault.name}`, removedMember(owners, fault.name));
}

/** "Python 2", "Python before 3.9", "an older pandas": what code with this fault was written for. */
export function writtenFor(fault: Fault): string | undefined {
  const [, name, version] = words(removalBehind(fault)?.gone.when ?? "");
  if (!version) return name && `an older ${name}`;
  return name === "Python" && version === "3" ? "Python 2" : `${name} before ${version}`;
}
