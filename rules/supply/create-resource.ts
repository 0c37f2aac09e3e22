import { adding, knownText, spanOfNode } from "../../src/engine/refine";
import type { Patch, Rule, Situation } from "../../src/engine/rule";
import { findSupply, withFiles } from "../../src/program/context";
import { argument, argumentsOf, calledName, receiverOf } from "../../src/python/nodes";
import { words } from "../../src/python/table";
import { field, type Node } from "../../src/python/tree";
import { withListed } from "./listed-files";

const FOLDER_CALLS = words(`listdir scandir chdir iterdir rmtree rmdir copytree walk removedirs`);
const WRITERS = /^(to_\w+|save\w*|write\w*|mkdir|touch|dump|imsave|FileHandler|basicConfig|symlink)$/;

/** The path as the program's folder sees it, unless no file could have it. */
function usablePath(path: string): string | undefined {
  return path && path.length < 240 && !/[\0\n]/.test(path)
    ? path.replace(/^\/home\/user\/(?=.)|^\.\/(?=.)/, "")
    : undefined;
}

function isWritten(situation: Situation, call: Node, path: string): boolean {
  const name = calledName(call);
  const mode = argument(call, situation.source.qualified(field(call, "function")).endsWith("open") ? 1 : 0, "mode");
  if (["open", "ZipFile"].includes(name))
    return /^[wax]/.test(knownText(situation, argument(call, 1, "mode") ?? mode) ?? "");
  const [from] = argumentsOf(call);
  const copied =
    /^(copy\w*|move|rename|replace)$/.test(name) &&
    [...situation.context.supplies.map((s) => s.name), ...situation.context.files.map((f) => f.path)].some(
      (made) => made !== path && knownText(situation, from)?.endsWith(made),
    );
  return WRITERS.test(name) || copied;
}

function folderPatch(situation: Situation, path: string, entries: string[], reason: string): Patch {
  const { source, context, incident } = situation;
  const paths = entries.map((entry) => `${path.replace(/\/$/, "")}/${entry}`);
  return {
    context: withListed(source, withFiles(context, { path }), paths, incident.node),
    title: `Created the folder \`${path}\``,
    reason,
    trust: "guessed",
    subject: `file:${path}`,
    fills: true,
  };
}

/** Names for the entries of a folder, with the endings that the snippet looks for. */
function entriesFor({ source }: Situation): string[] {
  const endings = source
    .all("string")
    .flatMap((node) => /^\*?(\.\w{2,4})$/.exec(String(source.constant(node)))?.[1] ?? []);
  return ["first", "second"].map((stem, i) => stem + (endings[i] ?? endings[0] ?? ".txt"));
}

export const createResource: Rule = {
  name: "create-resource",
  summary:
    "Creates a missing file or folder. A file is valid for its kind, and holds the columns, keys or fields that the code reads.",
  example: "with open('config.json') as f:\n    settings = json.load(f)\nprint(settings['server']['port'])",
  *propose(situation) {
    const { source, context, incident, failure, fault } = situation;
    if (fault.kind !== "file" || failure.lacks) return;
    const wanted = usablePath(fault.path);
    if (!wanted) return;
    const call = incident.node.type === "call" ? incident.node : undefined;
    const parent = wanted.slice(0, Math.max(0, wanted.replace(/\/$/, "").lastIndexOf("/")));
    // After `chdir`, a relative path starts from a folder that we made.
    const bases =
      source.calls(/chdir$/).length && !wanted.startsWith("/")
        ? context.files.filter((file) => !("text" in file) && !("base64" in file)).map((file) => `${file.path}/`)
        : [];
    for (const base of [...bases.slice(-2), ""]) {
      const path = base + wanted;
      if (findSupply(context, "file", path) && fault.wanted !== "folder") continue;
      if (fault.wanted === "parent") yield folderPatch(situation, path, [], "The code writes a file into it.");
      else if (call && parent && isWritten(situation, call, wanted))
        yield folderPatch(
          situation,
          base + parent,
          [],
          `The code writes \`${wanted}\`, and the folder for it is not there.`,
        );
      else if (wanted.endsWith("/") || fault.wanted === "folder" || (call && FOLDER_CALLS.includes(calledName(call)))) {
        const supplies = context.supplies.filter(({ role, name }) => role !== "file" || name !== path);
        const entries =
          call && ["rmdir", "removedirs", "chdir"].includes(calledName(call)) && !source.calls(/listdir$/).length
            ? []
            : entriesFor(situation);
        yield folderPatch(
          { ...situation, context: { ...context, supplies } },
          path,
          entries,
          `The code looks into \`${wanted}\`, which is not on this computer.`,
        );
      } else {
        const pathOf = (node: Node) => (argumentsOf(node)[0] ?? receiverOf(node))?.text;
        const readers = call
          ? [
              call,
              ...source
                .all("call")
                .filter(
                  (other) => other !== call && calledName(other) === calledName(call) && pathOf(other) === pathOf(call),
                ),
            ]
          : [];
        const reason = "The new file is made up, and holds what the code reads from it.";
        yield {
          ...adding(situation, { role: "file", name: path, anchors: readers.map(spanOfNode) }),
          title: `Created \`${path}\``,
          reason,
          trust: "guessed",
        };
      }
    }
  },
};
