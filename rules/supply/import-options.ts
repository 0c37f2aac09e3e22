import { CONSTANTS, exportsOf, isUsualName, modulesExporting, modulesNamed } from "../../src/libraries/imports";
import { hasMember } from "../../src/libraries/members";
import { suggestedType } from "../../src/libraries/names";
import { importAs, importLine } from "../../src/python/imports";
import type { Source } from "../../src/python/source";
import { words } from "../../src/python/table";
import { Usage } from "../../src/python/usage";

export interface ImportOption {
  statement: string;
  module: string;
  /** The name can hardly mean anything else, so an error in its use is the snippet's own. */
  certain: boolean;
}

/** Modules that are also everyday names for variables. */
const AMBIGUOUS =
  words(`string array code token html email numbers queue parser select signal site keyword platform calendar
  profile trace wave cmd resource types locale dt it op sp sa sm go mp cv sym px serial tqdm`);

/** Modules whose exports are seldom anything else. */
const UNMISTAKABLE = words(
  "collections datetime functools pathlib typing pandas bs4 PIL decimal dataclasses abc enum math",
);
/** Exports of those that are also everyday names for a function of one's own. */
const EVERYDAY = words("log dist prod comb perm merge");
const ON_THE_CLASS = words(`now today utcnow strptime combine min max fromtimestamp utcfromtimestamp fromisoformat
  fromordinal fromisocalendar`);

/** The imports that could define a name, judged by how the snippet uses it. Best first. */
export function importOptions(source: Source, name: string): ImportOption[] {
  const usage = new Usage(source, source.freeReads(name));
  const attributes = usage.all("attribute").map((use) => use.name);
  const asValue = usage.has(
    "call",
    "index",
    "iterate",
    "operator",
    "unpack",
    "base",
    "decorate",
    "key",
    "enter",
    "contains",
  );
  const modules = modulesNamed(name).flatMap((module) => {
    const exported = exportsOf(module);
    const found = attributes.filter(
      (member) => !exported || exported.has(member) || exportsOf(`${module}.${member}`) || member.startsWith("__"),
    ).length;
    const obvious = isUsualName(name, module) && !AMBIGUOUS.includes(name);
    const known =
      found > 0 && (obvious || (found === attributes.length && (exported !== undefined || !suggestedType(name))));
    const fits =
      !asValue &&
      (known || (obvious && !attributes.some((member) => hasMember("list", member) || hasMember("str", member))));
    return fits
      ? [
          {
            statement: importLine(importAs(name, module)),
            module,
            certain: obvious || /^[A-Z]/.test(name),
            share: attributes.length ? found / attributes.length : 1,
          },
        ]
      : [];
  });

  const capitalised = /^[A-Z]/.test(name);
  const members = modulesExporting(name).flatMap((module) => {
    const found = attributes.filter((member) => hasMember(`${module}.${name}`, member)).length;
    const fits =
      CONSTANTS.has(name) ||
      capitalised ||
      usage.has("call", "decorate") ||
      found > 0 ||
      (["webdriver", "nn", "pyplot", "chain"].includes(name) && attributes.length > 0);
    // `date.year` asks for a date, and `date.today()` for the class.
    const instance =
      module === "datetime" && !usage.has("call") && !attributes.some((member) => ON_THE_CLASS.includes(member));
    const certain = UNMISTAKABLE.includes(module) && !EVERYDAY.includes(name);
    return fits && !instance
      ? [
          {
            statement: `from ${module} import ${name}`,
            module,
            certain,
            share: attributes.length ? found / attributes.length : 1,
          },
        ]
      : [];
  });
  return [...modules, ...members].sort((a, b) => b.share - a.share).slice(0, 3);
}
