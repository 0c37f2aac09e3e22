import type { Result } from "../engine/result";
import type { Program, ProgramFile } from "../program/program";
import { inlineCode } from "./markdown";

/** What the exports need of a result. */
export type Exportable = Program & Pick<Result, "packages">;

export interface Download {
  name: string;
  blob: Blob;
}

export interface PlacedFile {
  file: ProgramFile;
  /** Inside the export's folder, with no way out of it on any system. */
  path: string;
  /** Where the program looks for the file, if no layout can make it look at `path`. */
  wantedAt?: string;
}

export interface Layout {
  /** Where main.py goes: "" for the top, or deep enough that every `../` stays inside the export. */
  folder: string;
  files: PlacedFile[];
  /** The program finds files through `~`, which has to stand for `folder`. */
  usesHome: boolean;
}

/** In the sandbox this is the program's folder and `~` at once. */
const HOME = "/home/user";
const MOST_LEVELS = 8;

/** Separators, drive letters, control characters, trailing dots and device names all mean something to Windows. */
function safeName(name: string): string {
  const plain = name.replace(/[\\:*?"<>|\p{Cc}]|[. ]$/gu, "_").slice(0, 120);
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(plain) ? `_${plain}` : plain;
}

/** A path as the levels that it goes up, and then the names that it goes down. */
function route(path: string): { up: number; down: string[] } {
  const down: string[] = [];
  let up = 0;
  for (const part of path.split("/")) {
    if (part === "..") up += down.pop() === undefined ? 1 : 0;
    else if (part && part !== ".") down.push(part);
  }
  return { up, down };
}

/** A path under /home that the code does not spell out was built from `__file__`, the working folder or `~`. */
function asReached(path: string, code: string): string {
  const spelt = (absolute: string) => code.includes(absolute.split("/", 3).join("/"));
  if (!path.startsWith("/")) return code.includes(`${HOME}/${path}`) ? `${HOME}/${path}` : path;
  if (!path.startsWith("/home/") || spelt(path)) return path;
  return path.startsWith(`${HOME}/`) ? path.slice(HOME.length + 1) : `../${path.slice("/home/".length)}`;
}

/** Gives each file a safe path of its own, where the program will find it if that can be done. */
export function layOut({ program, files }: Pick<Program, "program" | "files">): Layout {
  const routes = files.map((file) => {
    const reached = asReached(file.path, program);
    const { up, down } = route(reached);
    return { file, reached, up, down, outside: reached.startsWith("/") || up > MOST_LEVELS };
  });
  const depth = Math.max(0, ...routes.map(({ up, outside }) => (outside ? 0 : up)));
  const folder = Array.from({ length: depth }, (_, level) => (level === depth - 1 ? "program" : "parent"));
  const taken = new Set([[...folder, "main.py"].join("/")]);
  const placed = routes.flatMap(({ file, reached, up, down, outside }): PlacedFile[] => {
    if (down.length === 0) return [];
    const wanted = [...(outside ? ["outside"] : folder.slice(0, depth - up)), ...down];
    const path = claimName(wanted.map(safeName).join("/"), taken);
    return [outside || path !== wanted.join("/") ? { file, path, wantedAt: reached } : { file, path }];
  });
  const usesHome = placed.length > 0 && /["']~[/\\"']|\.home\(\)|["']HOME["']|\$HOME/.test(program);
  return { folder: folder.join("/"), files: placed, usesHome };
}

/** The name, numbered if it is taken. Many file systems ignore case. */
export function claimName(name: string, taken: Set<string>): string {
  let free = name;
  for (let n = 2; taken.has(free.toLowerCase()); n++) free = name.replace(/(\.[^./]*)?$/, `-${n}$1`);
  taken.add(free.toLowerCase());
  return free;
}

/** A sentence for each file that the program will not find where the export puts it. */
export function misplaced({ files }: Layout): string[] {
  return files.flatMap(({ path, wantedAt }) =>
    wantedAt === undefined ? [] : `${inlineCode(path)} belongs at ${inlineCode(wantedAt)}`,
  );
}

/** Plain names only: in a requirements file, anything else could be an option or a URL. */
export function requirements({ packages }: Exportable): string[] {
  return packages.filter((name) => /^[A-Za-z0-9][\w.-]*$/.test(name) && !/\.(whl|zip|tar|t?gz|bz2)$/i.test(name));
}

/** JSON's string escapes are all Python's too. */
export const literal = (value: string | string[]): string => JSON.stringify(value);

/** The command that runs the program in a POSIX shell. */
export function runCommand({ argv }: Program): string {
  const quote = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);
  return ["python main.py", ...argv.map(quote)].join(" ");
}
