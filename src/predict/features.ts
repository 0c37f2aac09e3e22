import type { TypeQuery } from "../engine/predictor";
import { contains, field, type Node } from "../python/tree";
import { kinds } from "./kinds";
import { type Outline, statementOf } from "./outline";
import { flowOf, neighboursOf, roleFeatures, roleOf, userOf } from "./roles";
import { pairs, tagged, words } from "./words";

/**
 * The model's input is a short sequence of tokens, each a bag of features: a few for the name and the snippet,
 * then one for each use. Training runs this very file, so a change here needs a new model.
 */
export const TOKENS = 16;
export const FEATURES_PER_TOKEN = 48;

/** Caps, so that one query's work is small however long the snippet is. */
const MAX_USES = 24;
const MAX_FLOWS = 6;
const MAX_SIBLINGS = 24;

export function tokenize(snippet: Outline, { name, seen }: Omit<TypeQuery, "code">): string[][] {
  const uses = (snippet.reads.get(name) ?? []).slice(0, MAX_USES);
  const flows = uses.slice(0, MAX_FLOWS).flatMap((use) => flowFeatures(use, snippet));
  const distinctUses = new Map(uses.map((use) => roleFeatures(use, snippet)).map((bag) => [bag.join(), bag]));
  const tokens = [
    nameFeatures(name, snippet),
    tagged("seen", seen),
    summaryFeatures(name, uses, snippet),
    siblingFeatures(name, uses, snippet),
    leftoverFeatures(snippet),
    uses[0] ? captionFeatures(uses[0], "first", snippet) : [],
    uses.slice(1, 4).flatMap((use) => captionFeatures(use, "other", snippet)),
    flows,
    [...tagged("attribute", snippet.attributes.slice(0, 32)), ...tagged("callee", snippet.callees.slice(0, 16))],
    tagged("text", snippet.stringWords.slice(0, FEATURES_PER_TOKEN)),
    ...distinctUses.values(),
  ];
  return tokens.slice(0, TOKENS).map((bag) => [...new Set(bag)].slice(0, FEATURES_PER_TOKEN));
}

/** The same name or caption means one thing beside NumPy and another beside pandas. */
function libraryOf(snippet: Outline): string {
  return ["pandas", "numpy"].find((library) => snippet.packages.includes(library)) ?? "plain";
}

function nameFeatures(name: string, snippet: Outline): string[] {
  const parts = words(name);
  const stem = `^${parts.join("_")}$`;
  const shape = name
    .replace(/[a-z]+/g, "a")
    .replace(/[A-Z]+/g, "A")
    .replace(/\d+/g, "0");
  return [
    `name:${name}`,
    `stem:${stem}`,
    `stem ${libraryOf(snippet)}:${stem}`,
    `shape:${shape}`,
    `first:${parts[0]}`,
    `last:${parts.at(-1)}`,
    `last ${libraryOf(snippet)}:${parts.at(-1)}`,
    `ending:${stem.slice(-2)}`,
    ...tagged("part", parts),
    ...[...stem.slice(3)].map((_, i) => `letters:${stem.slice(i, i + 4)}`),
  ];
}

function summaryFeatures(name: string, uses: Node[], snippet: Outline): string[] {
  const library = libraryOf(snippet);
  const roles = [...new Set(uses.map((use) => roleOf(use, snippet)))];
  const before = snippet.assignments.filter(({ value }) => value.end < (uses[0]?.start ?? 0));
  const previous = kinds(before.at(-1)?.value, snippet);
  const place = `${library} ${Math.min(before.length, 2)}`;
  return [
    `library:${library}`,
    `uses:${Math.min(uses.length, 5)}`,
    `place:${place}`,
    `roles ${place}:${roles.slice(0, 4).sort()}`,
    ...tagged("package", snippet.packages.slice(0, 8)),
    ...tagged("imported", [...snippet.imported.values()].slice(0, 8)),
    ...tagged("previous", previous),
    ...tagged(`previous ${words(name).at(-1)}`, previous),
    ...tagged(`role ${library}`, roles),
  ];
}

/** Variables with a like name, or used in a like way, tend to have the same type. */
function siblingFeatures(name: string, uses: Node[], snippet: Outline): string[] {
  const parts = words(name);
  const pathOf = (use: Node) => `${roleOf(use, snippet)}>${roleOf(userOf(use) ?? use, snippet)}`;
  const paths = new Set(uses.map(pathOf));
  const beside = new Set(uses.flatMap(neighboursOf).map((node) => node.text));
  return snippet.assignments.slice(0, MAX_SIBLINGS).flatMap(({ name: other, value }) => {
    const theirs = words(other);
    const shared = (snippet.reads.get(other) ?? []).slice(0, MAX_FLOWS).map(pathOf);
    const alike = shared.filter((path) => paths.has(path));
    const relations = {
      reassigned: other === name,
      twin: other !== name && theirs.join() === parts.join(),
      related: other !== name && theirs.some((word) => parts.includes(word)),
      letter: other !== name && other.length === 1 && name.length === 1,
      "used alike": other !== name && alike.some((path) => !path.includes("print")),
      "used the same": other !== name && alike.length === shared.length && new Set(alike).size === paths.size,
      "used with": beside.has(other),
      "made from it": uses.some((use) => contains(value, use)),
    };
    return Object.entries(relations).flatMap(([tag, holds]) => (holds ? tagged(tag, kinds(value, snippet)) : []));
  });
}

/** What the snippet defines and then never needs was probably meant for the missing line. */
function leftoverFeatures(snippet: Outline): string[] {
  const needed = (name: string) =>
    (snippet.reads.get(name) ?? []).slice(0, MAX_USES).some((use) => !/^(print|str)\(/.test(roleOf(use, snippet)));
  const first = <T>(items: Iterable<T>) => [...items].slice(0, MAX_SIBLINGS);
  const imports = first(snippet.imported.keys()).filter((name) => !snippet.reads.has(name));
  const functions = first(snippet.functions).filter(([name]) => !snippet.reads.has(name));
  const variables = first(snippet.values).filter(([name]) => !needed(name));
  return [
    `spare:${Math.min(variables.length, 2)} ${imports.length > 0} ${libraryOf(snippet)}`,
    ...tagged(
      "spare import",
      imports.map((name) => snippet.imported.get(name) ?? name),
    ),
    ...(first(snippet.classes).some((name) => !snippet.reads.has(name)) ? ["spare:class"] : []),
    ...functions.flatMap(([name, node]) => {
      const last = field(node, "body")?.children.at(-1);
      const result = last?.type === "return_statement" ? kinds(last.children[0], snippet) : [];
      return [...tagged("spare function", words(name)), ...tagged("spare result", result)];
    }),
    ...variables.flatMap(([name, value]) => [
      ...tagged(snippet.reads.has(name) ? "shown value" : "spare value", kinds(value, snippet)),
      ...tagged("spare name", words(name)),
    ]),
  ];
}

/** The words that introduce a use, as in `print("Sorted list:", xs)`, on its line or the one before. */
function captionFeatures(use: Node, tag: string, snippet: Outline): string[] {
  const statement = statementOf(use);
  const block = statement.parent?.children ?? [];
  const quoted = (text: string) => text.match(/"[^"\n]*"|'[^'\n]*'/g)?.at(-1);
  const own = quoted(statement.text.slice(0, use.start - statement.start).slice(-300));
  const above = block[block.indexOf(statement) - 1]?.text.slice(0, 300) ?? "";
  const caption = words(own ?? (above.startsWith("print") ? quoted(above) : "") ?? "");
  return [
    `${tag} opens:${caption[0]}`,
    `${tag} opens ${libraryOf(snippet)}:${caption[0]}`,
    `${tag} closes:${caption.at(-1)}`,
    ...tagged(`${tag} caption`, [...caption, ...pairs(caption)]),
  ];
}

function flowFeatures(use: Node, snippet: Outline): string[] {
  const user = userOf(use);
  const statement = statementOf(use).children[0];
  const result = statement?.type === "assignment" ? words(field(statement, "left")?.text ?? "") : [];
  const callee = user?.type === "call" ? words(field(user, "function")?.text ?? "") : [];
  const keys = user?.type === "subscript" ? words(user.children[1]?.text ?? "") : [];
  const around = [...tagged("makes", result), ...tagged("callee word", callee), ...tagged("key", keys)];
  const flow = flowOf(use, snippet);
  if (!flow) return around;
  const next = (snippet.reads.get(flow.name) ?? [])
    .filter((read) => (flow.scope ? contains(flow.scope, read) : read.line >= use.line - 1))
    .slice(0, MAX_FLOWS);
  const [wordTag, roleTag] = flow.item ? ["item", "item role"] : ["part", "role"];
  const roles = next.map((read) => roleOf(read, snippet));
  return [...tagged(wordTag, words(flow.name)), ...tagged(roleTag, roles), ...around];
}
