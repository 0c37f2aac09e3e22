import { argument, argumentsOf, keywordsOf, lastName } from "../python/nodes";
import { slice } from "../python/slice";
import type { Source } from "../python/source";
import { table, within, words } from "../python/table";
import { field, type Node } from "../python/tree";

export type Action = "write" | "move" | "delete" | "shell";

/** A place where the snippet changes a file or runs a command, whether or not a run gets there. */
export interface Effect {
  action: Action;
  call: Node;
  /** The expression for the path, or for the command. */
  path: Node;
}

/** The position of an argument, or the object of a method. */
type Place = [action: Action, at: number | "object"];

/** Functions by their full names. One that lacks its import goes by its last name. */
const FUNCTIONS = table<Place[]>([
  [`${within("os", "remove unlink rmdir removedirs")} shutil.rmtree send2trash.send2trash`, [["delete", 0]]],
  [
    `${within("os", "rename renames replace")} shutil.move`,
    [
      ["move", 0],
      ["write", 1],
    ],
  ],
  [
    `${within("os", "mkdir makedirs mkfifo chmod chown truncate utime open")} ${within("shutil", "chown make_archive")}
     ${within("numpy", "savetxt savez savez_compressed memmap")} ${within("logging", "FileHandler")}
     ${within("logging.handlers", "RotatingFileHandler TimedRotatingFileHandler")}
     sqlite3.connect shelve.open dbm.open pandas.ExcelWriter pandas.HDFStore xlsxwriter.Workbook cv2.VideoWriter`,
    [["write", 0]],
  ],
  [
    `${within("shutil", "copy copy2 copyfile copytree copymode copystat unpack_archive")} ${within("os", "link symlink")}
     urllib.request.urlretrieve urllib.urlretrieve joblib.dump torch.save`,
    [["write", 1]],
  ],
  [
    `${within("os", "system popen startfile execl execlp execv execvp")} asyncio.create_subprocess_shell
     ${within("subprocess", "run call check_call check_output Popen getoutput getstatusoutput")} pexpect.run pexpect.spawn`,
    [["shell", 0]],
  ],
]);
const BY_LAST_NAME = new Map([...FUNCTIONS].map(([name, places]) => [name.slice(name.lastIndexOf(".") + 1), places]));

/** Methods of any object. */
const METHODS = table<Place[]>([
  ["unlink rmdir rmtree", [["delete", "object"]]],
  ["write_text write_bytes touch mkdir chmod symlink_to hardlink_to", [["write", "object"]]],
  [
    `save savefig imwrite imsave extractall tofile to_csv to_excel to_json to_pickle to_parquet to_feather to_hdf to_html
     copy_into`,
    [["write", 0]],
  ],
  ["extract", [["write", 1]]],
  [
    "rename replace move move_into",
    [
      ["move", "object"],
      ["write", 0],
    ],
  ],
]);

/** These write only in some modes. */
const OPENERS = new Set(words("open ZipFile TarFile GzipFile File FileIO"));
const KEYWORDS = [
  words("path file filename fname name src args cmd command path_or_buf excel_writer database base_name target fp"),
  words("dst filename extract_dir path f"),
];
const CHANGES_FOLDER = new Set(["os.chdir", "contextlib.chdir", "chdir"]);

function opened(source: Source, call: Node, isMethod: boolean): Place[] {
  const mode = argument(call, isMethod ? 0 : 1, "mode");
  const text = source.constant(mode);
  const writes = typeof text === "string" ? [..."wax+"].some((letter) => text.split(":")[0]?.includes(letter)) : mode;
  return writes ? [["write", isMethod ? "object" : 0]] : [];
}

function placesOf(source: Source, callee: Node, call: Node): Place[] {
  const target = source.resolve(callee);
  const name = source.qualified(target);
  const last = name.split(".").at(-1) || lastName(target);
  const isMethod = target.type === "attribute";
  if (!isMethod && !name) return [];
  if (OPENERS.has(last) && !FUNCTIONS.has(name)) {
    const first = source.constant(argumentsOf(call)[0]);
    const takesMode = argumentsOf(call).length === 0 || (typeof first === "string" && first.length <= 3);
    return opened(source, call, isMethod && argumentsOf(call).length < 2 && takesMode);
  }
  // `str.replace` takes two arguments, and `DataFrame.rename` keywords.
  const isOther = METHODS.get(last)?.length === 2 && field(call, "arguments")?.children.length !== 1;
  const byName = isMethod ? (isOther ? undefined : METHODS.get(last)) : BY_LAST_NAME.get(name);
  return FUNCTIONS.get(name) ?? byName ?? [];
}

function effectsOf(source: Source, call: Node): Effect[] {
  const callee = field(call, "function") ?? call;
  const given = field(call, "arguments")?.children ?? [];
  const spread = given.filter(({ type }) => type === "list_splat" || type === "dictionary_splat");
  const direct = placesOf(source, callee, call).flatMap(([action, at]): Effect[] => {
    const paths =
      at === "object"
        ? [field(source.resolve(callee), "object")]
        : [argument(call, at, ...(KEYWORDS[at] ?? [])), ...spread];
    const folder = action === "shell" ? keywordsOf(call).get("cwd") : undefined;
    return [
      ...paths.flatMap((path) => (path ? { action, call, path } : [])),
      ...(folder ? [writing(call, folder)] : []),
    ];
  });
  // In `map(os.remove, paths)` or `Thread(target=rmtree, args=(path,))`, any other argument may be the path.
  const values = [...argumentsOf(call), ...keywordsOf(call).values()];
  const handed = values.flatMap((value) => {
    const [action] = FUNCTIONS.get(source.qualified(value))?.[0] ?? [];
    return action ? values.filter((other) => other !== value).map((path) => ({ action, call, path })) : [];
  });
  const log = lastName(callee) === "basicConfig" ? keywordsOf(call).get("filename") : undefined;
  return [...direct, ...handed, ...(log ? [writing(call, log)] : [])];
}

const writing = (call: Node, path: Node): Effect => ({ action: "write", call, path });

const found = new WeakMap<Source, { effects: Effect[]; feeding: Set<Node> }>();

function survey(source: Source) {
  const known = found.get(source);
  if (known) return known;
  const effects = source.all("call").flatMap((call) => effectsOf(source, call));
  // After a change of folder, a plain name is somewhere else too.
  for (const call of effects.length ? source.all("call") : []) {
    const folder = CHANGES_FOLDER.has(source.qualified(field(call, "function"))) && argument(call, 0, "path");
    if (folder) effects.push(writing(call, folder));
  }
  const feeding = new Set<Node>();
  for (const { path } of effects) slice(source, [path], "value", ({ node }) => Boolean(feeding.add(node)));
  found.set(source, { effects, feeding });
  return { effects, feeding };
}

export const hasEffect = (fullName: string): boolean => FUNCTIONS.has(fullName);

export const effectsIn = (source: Source): Effect[] => survey(source).effects;

/** Whether one of the expressions has a part in a path that is written, moved or deleted, or in a command. */
export function namesAPath(source: Source, nodes: Iterable<Node>): boolean {
  const { feeding } = survey(source);
  return feeding.size > 0 && [...nodes].some((node) => feeding.has(node));
}

/** A word that is absolute on any system, starts at `~` or a variable, has a `..`, or means all of the folder. */
const LEADS_OUT = /^["']*(?:[/\\~$%]|[a-z]:(?!\/\/))|(?:^|[/\\])\.\.(?:[/\\]|$)|^[./\\*]+$/i;

/** Whether the text, or a line or word of it, could take a path that it is part of out of the program's folder. */
export function isHazardous(text: string): boolean {
  const lines = text.replace(/\n$/, "").split("\n");
  return lines.some((line) => !line.trim() || line.split(/[\s,;|&<>`]+/).some((word) => LEADS_OUT.test(word)));
}
