import { argument, argumentsOf, keywordsOf, lastName } from "../python/nodes";
import { slice } from "../python/slice";
import type { Source } from "../python/source";
import { lastPart, words } from "../python/table";
import { field, isA, type Node } from "../python/tree";
import { gather } from "./known";

export type Action = "write" | "move" | "delete" | "shell";

/** A place where the snippet changes a file or runs a command, whether or not a run gets there. */
export interface Effect {
  action: Action;
  call: Node;
  /** The expression for the path, or for the command. */
  path: Node;
}

const EFFECTS = gather((library) => library.effects);
/** A function that lacks its import goes by its last name. */
const BY_LAST_NAME = new Map(
  [...EFFECTS].flatMap(([name, places]) => (name.startsWith(".") ? [] : [[lastPart(name), places]])),
);

/** These write only in some modes. */
const OPENERS = new Set(words("open ZipFile TarFile GzipFile File FileIO"));
const KEYWORDS = [
  words("path file filename fname name src args cmd command path_or_buf excel_writer database base_name target fp"),
  words("dst filename extract_dir path f"),
];
const CHANGES_FOLDER = new Set(["os.chdir", "contextlib.chdir", "chdir"]);

/** Whether the mode writes. Where it is not spelt out, it may. */
function isWriting(source: Source, mode: Node | undefined): boolean {
  const text = source.constant(mode);
  if (typeof text !== "string") return mode !== undefined && text === undefined;
  const letters = [...(text.split(":")[0] ?? "")];
  return letters.every((letter) => "rwaxbt+".includes(letter)) && letters.some((letter) => "wax+".includes(letter));
}

/** What the call does to its arguments, as `Library.effects` writes it. */
function placesOf(source: Source, target: Node, call: Node): string {
  const name = source.qualified(target);
  const last = lastPart(name) || lastName(target);
  const isMethod = target.type === "attribute";
  const known = EFFECTS.get(name);
  if (known || (!isMethod && !name)) return known ?? "";
  const [first, second] = argumentsOf(call);
  if (OPENERS.has(last)) {
    // `Path.open` takes the mode first.
    const isOfPath = isMethod && !second && (!first || String(source.constant(first) ?? "path").length <= 3);
    return !isWriting(source, argument(call, isOfPath ? 0 : 1, "mode")) ? "" : isOfPath ? "@write" : "write";
  }
  if (!isMethod) return BY_LAST_NAME.get(name) ?? "";
  // `str.replace` takes two arguments, and `DataFrame.rename` a mapping.
  const takesPath =
    first && !second && !keywordsOf(call).size && !isA(source.resolve(first), "dictionary", "lambda", "list");
  const places = EFFECTS.get(`.${last}`) ?? "";
  return places.startsWith("@move") && !takesPath ? "" : places;
}

function effectsOf(source: Source, call: Node): Effect[] {
  const target = source.resolve(field(call, "function") ?? call);
  const spread = field(call, "arguments")?.children.filter((one) => isA(one, "list_splat", "dictionary_splat")) ?? [];
  const effects: Effect[] = [];
  const add = (action: string, ...paths: (Node | undefined)[]) => {
    for (const path of paths) if (path && action !== "-") effects.push({ action: action as Action, call, path });
  };
  let position = 0;
  for (const place of words(placesOf(source, target, call))) {
    const [keyword = "", action] = place.split("=");
    if (action) add(action, keywordsOf(call).get(keyword));
    else if (place.startsWith("@")) add(place.slice(1), field(target, "object"));
    else add(place, argument(call, position, ...(KEYWORDS[position++] ?? [])), ...spread);
  }
  // In `map(os.remove, paths)` or `Thread(target=rmtree, args=(path,))`, any other argument may be the path.
  const values = [...argumentsOf(call), ...keywordsOf(call).values()];
  for (const value of values) {
    const action = words(EFFECTS.get(source.qualified(value)) ?? "").find((place) => place !== "-");
    if (action && !action.includes("=")) add(action, ...values.filter((other) => other !== value));
  }
  return effects;
}

const found = new WeakMap<Source, { effects: Effect[]; feeding: Set<Node> }>();

function survey(source: Source) {
  const known = found.get(source);
  if (known) return known;
  const effects = source.all("call").flatMap((call) => effectsOf(source, call));
  // After a change of folder, a plain name is somewhere else too.
  for (const call of effects.length ? source.all("call") : []) {
    const folder = CHANGES_FOLDER.has(source.qualified(field(call, "function"))) && argument(call, 0, "path");
    if (folder) effects.push({ action: "write", call, path: folder });
  }
  const feeding = new Set<Node>();
  for (const { path } of effects) slice(source, [path], "value", ({ node }) => Boolean(feeding.add(node)));
  found.set(source, { effects, feeding });
  return { effects, feeding };
}

export const hasEffect = (fullName: string): boolean => EFFECTS.has(fullName);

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
