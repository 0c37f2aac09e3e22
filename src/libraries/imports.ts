import { words } from "../python/table";
import { gather } from "./known";
import generated from "./modules.generated.json";

const STANDARD: Record<string, string> = generated.standard;
const EXPORTS = new Map(Object.entries({ ...STANDARD, ...generated.packages }));

/** Alias → module, for the aliases that mean nothing else. */
export const USUAL_ALIASES = gather((library) => library.usualAliases);
const ALIASES = gather((library) => ({ ...library.usualAliases, ...library.aliases }));
const PACKAGES = gather(({ modules = "" }) => [[modules, true]]);
/** Name → the module to import it from on sight. */
export const IMPORTABLE = gather(({ importable = {} }) =>
  Object.entries(importable).map(([module, names]): [string, string] => [names, module]),
);

/** Names that are used as plain values, and not called. */
export const CONSTANTS = new Set(
  words("pi inf nan PIPE argv stdin stdout stderr environ ascii_letters ascii_lowercase ascii_uppercase punctuation"),
);

/** The generated table was made on Linux, and lacks these. */
export const WINDOWS_ONLY = new Set(
  words(
    "os.startfile os.add_dll_directory ctypes.windll ctypes.WinDLL ctypes.oledll ctypes.WinError subprocess.STARTUPINFO subprocess.CREATE_NO_WINDOW subprocess.CREATE_NEW_CONSOLE subprocess.DETACHED_PROCESS sys.getwindowsversion",
  ),
);

const NEVER_GUESSED = ["tkinter", "turtle", "builtins"];
const exportSets = new Map<string, Set<string>>();

export function exportsOf(module: string): Set<string> | undefined {
  const text = EXPORTS.get(module);
  if (text !== undefined && !exportSets.has(module)) exportSets.set(module, new Set(words(text)));
  return exportSets.get(module);
}

/** "os" for "os.path". */
export const topOf = (module: string): string => module.split(".")[0] ?? "";
/** "np" for "numpy". */
export const usualAlias = (module: string): string | undefined =>
  [...USUAL_ALIASES].find(([, target]) => target === module)?.[0];
export const isStandard = (module: string): boolean => Object.hasOwn(STANDARD, module);
export const isKnownModule = (module: string): boolean => EXPORTS.has(module);

/** The modules that a name could be: by its own name, by an alias, or as the last part of a dotted one. */
export function modulesNamed(name: string): string[] {
  const own = EXPORTS.has(name) || PACKAGES.has(name) ? [name] : [];
  const nested = [...EXPORTS.keys()].filter((module) => module.endsWith(`.${name}`));
  return [...new Set([...own, ...(ALIASES.has(name) ? [ALIASES.get(name) as string] : []), ...nested])];
}

export const isUsualName = (name: string, module: string): boolean => name === module || ALIASES.get(name) === module;

/** Modules that export the name. A plain word counts only where it is an everyday import. */
export function modulesExporting(name: string): string[] {
  const distinctive = /[a-z][A-Z]|^[A-Z]{2,}[a-z]|[a-z]{2}_[a-z]{2}|^[a-z]{9,}$/.test(name);
  const everyday = IMPORTABLE.get(name);
  const found = Object.keys(STANDARD)
    .filter((module) => (distinctive || topOf(module) === everyday) && !NEVER_GUESSED.includes(topOf(module)))
    .filter((module) => ` ${STANDARD[module]} `.includes(` ${name} `))
    .sort((a, b) => a.length - b.length);
  return [...new Set([...(everyday ? [everyday] : []), ...found.slice(0, 2)])];
}

export const isBuiltin = (name: string): boolean => exportsOf("builtins")?.has(name) ?? false;
