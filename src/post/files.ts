import { statementOf } from "../python/nodes";
import type { Import, Source } from "../python/source";
import { FILE_MARK } from "./folder";
import type { Snippet } from "./snippet";

/** One of the Python files of a post. */
export interface PostFile {
  /** As the post names it. */
  name: string;
  /** Where it lies beside the program. */
  path: string;
  /** Its lines in the snippet. */
  lines: number[];
}

export interface Project {
  /** The one that is run, which is also among `files`. */
  entry: PostFile;
  files: PostFile[];
  /** Those that can be imported. */
  modules: PostFile[];
  /** The entry's `__package__`, where it has relative imports. */
  package: string | null;
}

const USUAL_ENTRIES = ["main", "__main__", "run", "app", "script", "manage"];
/** Holds files that import each other with a dot, and have no folder of their own. */
const PACKAGE = "app";

const stem = (path: string) => path.slice(path.lastIndexOf("/") + 1, -".py".length);
const folder = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);
export const moduleOf = (path: string) => path.slice(0, -".py".length).replace("/__init__", "").replaceAll("/", ".");

/** Splits a snippet at the names of its files. Null when it is one program, or pieces that only work as one. */
export function projectOf(snippet: Snippet, source: Source, chosen?: string): Project | null {
  const all = filesOf(snippet, source);
  if (all.length < 2) return null;
  const fileAt = new Map(all.flatMap((file) => file.lines.map((line) => [line, file])));
  const importsOf = (file: PostFile) => source.imports.filter((entry) => fileAt.get(lineOf(entry, source)) === file);
  const imported = new Map(
    all.map((file) => [
      file,
      all.filter((other) => other !== file && importsOf(file).some((entry) => names(entry, other))),
    ]),
  );
  const isLinked = [...imported.values()].some((others) => others.length > 0);
  const leans = source.scopes.all().some(({ scope, bindings, reads }) => {
    const homes = new Set(bindings.map(({ node }) => fileAt.get(node.line)));
    return scope === source.tree && homes.size > 0 && reads.some(({ line }) => !homes.has(fileAt.get(line)));
  });
  if (!isLinked && leans && !snippet.code.startsWith(FILE_MARK)) return null;

  const isImported = (file: PostFile) => [...imported.values()].some((others) => others.includes(file));
  const hasCode = (file: PostFile) => source.tree.children.some(({ line }) => fileAt.get(line) === file);
  const acts = (file: PostFile) =>
    source.tree.children.some(
      ({ line, type }) => fileAt.get(line) === file && !type.includes("import") && !type.includes("definition"),
    );
  const merit = (file: PostFile) =>
    [
      hasCode(file),
      !isImported(file),
      imported.get(file)?.length,
      USUAL_ENTRIES.includes(stem(file.name)),
      acts(file),
    ].reduce<number>((sum, holds) => 2 * sum + Number(Boolean(holds)), 0);
  const first =
    all.find(({ name }) => name === chosen) ?? all.reduce((best, file) => (merit(file) >= merit(best) ? file : best));

  const isRelative = importsOf(first).some(({ module }) => module.startsWith("."));
  const top = first.name.split("/")[0] ?? "";
  const namesItsFolder = source.imports.some(({ module }) => module.split(".")[0] === top);
  const root = isRelative || namesItsFolder ? "" : folder(first.name);
  const prefix = isRelative && !folder(first.name) ? `${PACKAGE}/` : "";
  const files = all.map((file) => ({
    ...file,
    path: placed(prefix + (file.name.startsWith(root) ? file.name.slice(root.length) : file.name)),
  }));
  const entry = files[all.indexOf(first)] as PostFile;
  return {
    entry,
    files,
    modules: files.filter((file) => file !== entry || isImported(first)),
    package: isRelative
      ? folder(prefix + first.name)
          .slice(0, -1)
          .replaceAll("/", ".")
      : null,
  };
}

/** The program is always `main.py`. A package of that name is found before it. */
const placed = (path: string) => (path === "main.py" ? "main/__init__.py" : path);

function lineOf({ node, module }: Import, source: Source): number {
  return (
    (node ?? source.all("import_from_statement").find(({ text }) => text.includes(module) && text.includes("*")))
      ?.line ?? 0
  );
}

/** Whether the import could be of this file, from whichever folder the program is run. */
function names({ module, member }: Import, { name }: Pick<PostFile, "name">): boolean {
  const own = `.${moduleOf(name)}`;
  const parts = [...module.split("."), ...(member ? [member] : [])].filter(Boolean);
  return (
    parts.some((_, i) => own.endsWith(`.${parts.slice(0, i + 1).join(".")}`)) ||
    (module === "." && stem(name) === "__init__")
  );
}

function filesOf({ headings, lineMap }: Snippet, source: Source): PostFile[] {
  if (headings.length === 0) return [];
  const starts = new Map<number, string>();
  for (const { line, path } of headings) starts.set(lineMap.findIndex((pasted) => (pasted ?? 0) >= line) + 1, path);
  const limits = [...starts.keys(), Number.POSITIVE_INFINITY];
  for (const [i, [start, path]] of [...starts].entries()) {
    const hasCode = source.tree.children.some(({ line }) => line >= start && line < (limits[i + 1] ?? 0));
    if (!hasCode && stem(path) !== "__init__") starts.delete(start);
  }
  const taken = [...starts.values()];
  const unnamed = ["main.py", "script.py"].find((name) => !taken.includes(name)) ?? "snippet.py";
  const topImports = new Map(source.imports.map((entry) => [lineOf(entry, source), entry]));
  const [firstStatement] = source.tree.children;

  const files = new Map<string, PostFile>();
  let name = firstStatement && firstStatement.line < Math.min(...starts.keys()) ? unnamed : (taken[0] ?? unnamed);
  for (let line = 1; line <= lineMap.length; line++) {
    const entry = topImports.get(line);
    // No file imports itself, so this is the start of the code that uses it.
    const usesIt = entry?.node && statementOf(entry.node).parent === source.tree && entry.module === moduleOf(name);
    const hasBegun = () =>
      source.tree.children.some(
        (node) => node.line < line && !node.type.includes("import") && files.get(name)?.lines.includes(node.line),
      );
    name = starts.get(line) ?? (usesIt && hasBegun() ? unnamed : name);
    const file = files.get(name) ?? { name, path: name, lines: [] };
    files.set(name, file);
    file.lines.push(line);
  }
  return [...files.values()];
}
