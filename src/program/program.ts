/** Text, bytes, or with neither a folder. The path is absolute, or relative to /home/user. */
export interface ProgramFile {
  path: string;
  text?: string;
  base64?: string;
  /** A Python file of the post. Its lines are numbered on from those of the program, and of such files before it. */
  isPasted?: true;
}

/** A file that the user has pinned. */
export interface OwnFile extends ProgramFile {
  /** The name that it had on the user's computer. */
  droppedAs?: string;
  /** It is the body of every reply, in the place of a made-up one. */
  isReply?: true;
}

/** Everything that `python main.py` needs. */
export interface Program {
  program: string;
  files: ProgramFile[];
  stdin: string;
  argv: string[];
}

/** A program that knows where it came from. */
export interface MappedProgram extends Program {
  /** For each program line, from index 0, its line in the source; null for a supplied line. */
  lineMap: (number | null)[];
}

/** Code that is given no files, input or arguments. */
export const programAlone = (program: string): Program => ({ program, files: [], stdin: "", argv: [] });

/** Without the fields of whatever carries it. */
export const programOf = ({ program, files, stdin, argv }: Program): Program => ({ program, files, stdin, argv });

/** A dropped file can be 50 MB, and is the same in every run. */
const withoutBulk = (file: OwnFile) => (file.droppedAs === undefined ? file : file.path);

/** Equal for two programs that run alike. */
export const keyOf = ({ program, files, stdin, argv }: Program): string =>
  JSON.stringify([program, files.map(withoutBulk), stdin, argv]);
