import type { SetUp } from "../libraries/set-up/set-up";
import type { Role, Supply } from "../values/supply";
import type { ProgramFile } from "./program";

export interface Wrapper {
  loop?: boolean;
  function?: boolean;
  generator?: boolean;
  async?: boolean;
  /** Names that `nonlocal` needs a further function around for. */
  closure?: string[];
}

/** How the snippet's lines fall into files. A `header` is the number of lines that must stay first in one. */
export interface Project {
  header: number;
  /** The lines that are not in the program itself. */
  others: number[];
  modules: { path: string; lines: number[]; header: number }[];
}

/** All that has been supplied. */
export interface Context {
  /** Import statements, by the name that each is there for. */
  imports: Record<string, string>;
  /** An older name, bare or dotted → the present one, as "module:name" where it needs an import. */
  oldNames: Record<string, string>;
  supplies: Supply[];
  /** What real libraries need around the snippet, each after what it needs. */
  setUps: SetUp[];
  /** Files with fixed content, and folders. */
  files: ProgramFile[];
  /** For each line of standard input, the name of the supply that answers it. */
  reads: string[];
  /** The user's own standard input, which replaces `reads`. */
  stdin: string | null;
  /** `__package__`, for relative imports. */
  package: string | null;
  wrapper: Wrapper;
  project?: Project;
}

export const EMPTY_CONTEXT: Context = {
  imports: {},
  oldNames: {},
  supplies: [],
  setUps: [],
  files: [],
  reads: [],
  stdin: null,
  package: null,
  wrapper: {},
};

export function findSupply(context: Context, role: Role, name: string): Supply | undefined {
  return context.supplies.find((supply) => supply.role === role && supply.name === name);
}

/** Adds the supply, or puts it in the place of its earlier self. */
export function withSupply(context: Context, supply: Supply): Context {
  const earlier = findSupply(context, supply.role, supply.name);
  const supplies = earlier ? context.supplies.map((s) => (s === earlier ? supply : s)) : [...context.supplies, supply];
  return { ...context, supplies };
}

export const hasSetUp = ({ setUps }: Context, id: string): boolean => setUps.some((setUp) => setUp.id === id);

/** Adds each set-up that is not there yet, after those that it needs. */
export function withSetUps(context: Context, ...added: SetUp[]): Context {
  return added.reduce((before, { needs = [], ...setUp }) => {
    if (hasSetUp(before, setUp.id)) return before;
    const ready = withSetUps(before, ...needs);
    const at = ready.setUps.findIndex(({ id }) => id === setUp.precedes);
    return { ...ready, setUps: ready.setUps.toSpliced(at < 0 ? ready.setUps.length : at, 0, setUp) };
  }, context);
}

export function withFiles(context: Context, ...files: ProgramFile[]): Context {
  const kept = context.files.filter((file) => !files.some((added) => added.path === file.path));
  return { ...context, files: [...kept, ...files] };
}
