import type { Result } from "../engine/result";
import type { Program, ProgramFile } from "../program/program";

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
  /** The program looks for the file somewhere else. */
  moved: boolean;
}

const HOME = ["home", "user"];

/** Separators, drive letters, control characters, trailing dots and device names all mean something to Windows. */
function safeName(name: string): string {
  const plain = name.replace(/[\\:*?"<>|\p{Cc}]|[. ]$/gu, "_").slice(0, 120);
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(plain) ? `_${plain}` : plain;
}

function resolve(path: string): string[] {
  const parts = path.startsWith("/") ? [] : [...HOME];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return parts;
}

/** Gives each file a safe path of its own. Those that belong elsewhere go under outside/. */
export function placeFiles(files: ProgramFile[]): PlacedFile[] {
  const taken = new Set(["main.py"]);
  return files.flatMap((file) => {
    const parts = resolve(file.path);
    const atHome = HOME.every((part, index) => parts[index] === part);
    const wanted = atHome ? parts.slice(HOME.length) : ["outside", ...parts];
    if (wanted.length === 0) return [];
    const path = claimName(wanted.map(safeName).join("/"), taken);
    return [{ file, path, moved: !atHome || file.path.startsWith("/") || path !== wanted.join("/") }];
  });
}

/** The name, numbered if it is taken. Many file systems ignore case. */
export function claimName(name: string, taken: Set<string>): string {
  let free = name;
  for (let n = 2; taken.has(free.toLowerCase()); n++) free = name.replace(/(\.[^./]*)?$/, `-${n}$1`);
  taken.add(free.toLowerCase());
  return free;
}

/** Plain names only: in a requirements file, anything else could be an option or a URL. */
export function requirements({ packages }: Exportable): string[] {
  return packages.filter((name) => /^[A-Za-z0-9][\w.-]*$/.test(name) && !/\.(whl|zip|tar|t?gz|bz2)$/i.test(name));
}

/** The command that runs the program in a POSIX shell. */
export function runCommand({ argv }: Program, inputFile?: string): string {
  const quote = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);
  return ["python main.py", ...argv.map(quote), ...(inputFile ? ["<", inputFile] : [])].join(" ");
}
