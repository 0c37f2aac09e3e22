import { fromRewrites, type Rewrite } from "../../src/fix/rewrites";
import type { ErrorRule } from "../../src/fix/rule";

const NAME = "`P` is the file's name, and an open file is needed.";
const IS_NAME = { typed: { P: /^(str|PosixPath)$/ } };
const NO_WRITE = /must have a .write. (attribute|method)|'str' object has no attribute 'write'/;

const REWRITES: Rewrite[] = [
  [NO_WRITE, "pickle.dump(X, P, REST)", 'with open(P, "wb") as file:\n    pickle.dump(X, file, REST)', NAME, IS_NAME],
  [NO_WRITE, "M.dump(X, P, REST)", 'with open(P, "w") as file:\n    M.dump(X, file, REST)', NAME, IS_NAME],
  [NO_WRITE, "csv.M(P, REST)", 'open(P, "w", newline="")', NAME, { ...IS_NAME, only: "P" }],
  [
    /TextIOWrapper is not JSON serializable|must have a 'write' attribute/,
    "M.dump(F, X)",
    "M.dump(X, F)",
    "The value comes first, and then the file.",
    { typed: { F: /^(TextIOWrapper|BufferedWriter)$/ } },
  ],
  [
    /'_csv.writer' object has no attribute '(write|writeline|append)'/,
    "W.M(X)",
    "W.writerow(X)",
    "A CSV writer writes with `writerow`.",
  ],
  [
    /'sqlite3.Cursor' object has no attribute '(commit|rollback)'/,
    "C.M()",
    "C.connection.M()",
    "`M` belongs to the connection, and not the cursor.",
  ],
  [/not writable/, "open(P)", 'open(P, "a")', "Without a mode, a file is opened only for reading.", { anywhere: true }],
  [
    /not writable/,
    "open(P, M)",
    '"r+"',
    "With `M` the file can only be read.",
    { anywhere: true, only: "M", written: { M: /^['"]r['"]$/ } },
  ],
  [
    /not readable/,
    "open(P, M)",
    '"a+"',
    "With `M` the file can only be written.",
    { anywhere: true, only: "M", written: { M: /^['"]a['"]$/ } },
  ],
  [
    /not readable/,
    "open(P, M)",
    '"w+"',
    "With `M` the file can only be written.",
    { anywhere: true, only: "M", written: { M: /^['"]w['"]$/ } },
  ],
  [
    /'str' object has no attribute '(readlines|readline|read)'/,
    "P.M(REST)",
    "open(P)",
    NAME,
    { only: "P", written: { P: /name|path|file/i } },
  ],
  [
    /'str' object has no attribute '(exists|is_file|is_dir|mkdir|glob|iterdir|stem|suffix|parent|read_text|write_text|resolve)'/,
    "P.M",
    "<pathlib.Path>(P)",
    "`P` is text, and not yet a path.",
    { only: "P" },
  ],
  [
    /for \/: 'str' and 'str'/,
    "P / Q",
    "<pathlib.Path>(P)",
    "`/` joins only onto a path, and `P` is text.",
    { only: "P", written: { P: /path|dir|folder|root|home/i } },
  ],
  [
    /'_Environ' object is not callable/,
    "E(K)",
    "E[K]",
    "The environment is a mapping, whose items are reached with square brackets.",
  ],
  [
    /'str' object has no attribute '(write|writelines)'/,
    "P.M(X)",
    'with open(P, "a") as file:\n    file.M(X)',
    NAME,
    { written: { P: /name|path|file/i } },
  ],
  [
    /'str' object cannot be interpreted as an integer/,
    "open(P, REST)",
    "<io.open>(P, REST)",
    "`from os import *` hides the builtin `open` behind one of its own.",
    { typed: { P: /^str$/ } },
  ],
];

export const fileHandling: ErrorRule = {
  name: "file-handling",
  summary:
    "Opens a file where only its name was given, opens it in the mode that is needed, or uses the right method of a reader or writer.",
  example: "import json\njson.dump([1, 2], 'numbers.json')",
  propose: (scene) => fromRewrites(scene, REWRITES),
};
