import { CONSTANTS, exportsOf, isUsualName, modulesExporting, modulesNamed } from "../../src/libraries/imports";
import { hasMember } from "../../src/libraries/members";
import { suggestedType } from "../../src/libraries/names";
import type { Source } from "../../src/python/source";
import { Usage } from "../../src/python/usage";

export interface ImportOption {
  statement: string;
  module: string;
  /** The name can hardly mean anything else, so an error in its use is the snippet's own. */
  certain: boolean;
}

/** Modules that are also everyday names for variables. */
const AMBIGUOUS =
  /^(string|array|code|token|html|email|numbers|queue|parser|select|signal|site|keyword|platform|calendar|profile|trace|wave|cmd|resource|types|locale|dt|it|op|sp|sa|sm|go|mp|cv|sym|px|serial|tqdm)$/;

function asModule(name: string, module: string): string {
  const [parent, last] = [
    module.slice(0, Math.max(0, module.lastIndexOf("."))),
    module.slice(module.lastIndexOf(".") + 1),
  ];
  if (module === name) return `import ${name}`;
  return last === name ? `from ${parent} import ${name}` : `import ${module} as ${name}`;
}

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
    const obvious = isUsualName(name, module) && !AMBIGUOUS.test(name);
    const known =
      found > 0 && (obvious || (found === attributes.length && (exported !== undefined || !suggestedType(name))));
    const fits =
      !asValue &&
      (known || (obvious && !attributes.some((member) => hasMember("list", member) || hasMember("str", member))));
    return fits
      ? [
          {
            statement: asModule(name, module),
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
      (/^(webdriver|nn|pyplot|chain)$/.test(name) && attributes.length > 0);
    // `date.year` asks for a date, and `date.today()` for the class.
    const instance =
      module === "datetime" &&
      !usage.has("call") &&
      !attributes.some((member) => /^(now|today|utcnow|strptime|combine|from\w+|utc\w*|min|max)$/.test(member));
    const certain =
      /^(collections|datetime|functools|pathlib|typing|pandas|bs4|PIL|decimal|dataclasses|abc|enum|math)$/.test(module);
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
