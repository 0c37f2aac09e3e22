import { argumentsOf, keywordsOf, stringOf } from "../../../python/nodes";
import { scopeOf } from "../../../python/scopes";
import type { Source } from "../../../python/source";
import { field, isA, type Node } from "../../../python/tree";
import { Usage } from "../../../python/usage";
import { singular } from "../../names";
import { callTaking } from "../reading";
import type { SetUp } from "../set-up";

/** What the code hands to the template, by name. */
function variablesOf(source: Source, name: string): Map<string, Node | undefined> {
  const calls = source.all("string").flatMap((node) => (stringOf(node) === name && callTaking(node)) || []);
  return new Map(
    calls.flatMap((call) => {
      const named = [...keywordsOf(call)].filter(([key]) => !["status", "context", "content_type"].includes(key));
      const given = [...argumentsOf(call), ...keywordsOf(call).values()];
      const literals = given
        .map((node) => source.resolve(node))
        .filter((node) => isA(node, "dictionary") && scopeOf(node) === scopeOf(call));
      const pairs = literals
        .flatMap(({ children }) => children)
        .map((pair) => [field(pair, "key"), field(pair, "value")]);
      const stored = Usage.of(source, ...literals)
        .all("index")
        .map(({ keys }) => [keys[0], undefined]);
      return [...named, ...[...pairs, ...stored].map(([key, value]) => [stringOf(key) ?? "", value] as const)];
    }),
  );
}

/** A page that shows each variable. `usual` are those that a generic view passes. */
export function templateFor(source: Source, name: string, folder: string, usual: string[] = []): SetUp[] {
  const path = `${folder}/${name}`;
  if (!path.split("/").every((part) => /^\w[\w .-]*$/.test(part))) return [];
  const found = variablesOf(source, name);
  const variables = found.size ? found : new Map(usual.map((key) => [key, undefined]));
  const rows = [...variables]
    .filter(([key]) => /^[a-z]\w*$/i.test(key))
    .map(([key, node]) => {
      const value = node && source.resolve(node);
      const isQuery =
        isA(value, "call", "subscript") &&
        [".all(", ".filter(", ".order_by(", ".exclude("].some((call) => value.text.includes(call));
      const isMany =
        key.endsWith("_list") || isA(value, "list", "list_comprehension") || (isQuery && singular(key) !== key);
      return isMany
        ? `<p>${key}:</p>\n<ul>{% for item in ${key} %}<li>{{ item }}</li>{% endfor %}</ul>\n`
        : `<p>${key}: {{ ${key} }}</p>\n`;
    });
  return [
    {
      id: `template:${path}`,
      title: `Wrote the template \`${name}\``,
      reason: "The template is not in the paste. This one shows what the code passes to it.",
      trust: "guessed",
      files: [{ path, text: `<h1>A made-up ${name}</h1>\n${rows.join("")}` }],
    },
  ];
}
