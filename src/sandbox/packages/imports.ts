import type { Program } from "../../program/program";
import { COMPANIONS } from "./tables";

const MODULE_FILE = /^(?:\/home\/user\/|\.\/)?(\w+)(?:\/__init__)?\.py$/;

export function topLevel(module: string): string {
  return module.split(".")[0] as string;
}

/** The program's own text, and that of each Python file beside it. */
export function sourcesOf({ program, files }: Program): string[] {
  return [program, ...files.flatMap(({ path, text }) => (path.endsWith(".py") && text) || [])];
}

/** The top-level modules that a program's own files provide. */
export function suppliedModules({ files }: Program): Set<string> {
  return new Set(files.flatMap(({ path }) => MODULE_FILE.exec(path)?.[1] ?? []));
}

/** The optional modules that these sources will need through the modules that they import. */
export function companionsOf(modules: string[], sources: string[]): string[] {
  const tops = new Set(modules.map(topLevel));
  const possible = COMPANIONS.filter(({ of }) => tops.has(of));
  const present = new Set(possible.length ? sources.flatMap((source) => source.split(/\W+/)) : []);
  return possible.filter(({ words }) => words.some((word) => present.has(word))).map(({ module }) => module);
}
