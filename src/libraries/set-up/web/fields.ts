import { argumentsOf, keywordsOf, literalOf, stringOf } from "../../../python/nodes";
import { contains, type Node } from "../../../python/tree";
import { Usage } from "../../../python/usage";
import { AWAITED, EACH, keyStep, PARSED, RESULT } from "../../../python/uses";
import type { WebRequest } from "../set-up";
import { type Cell, likelyType, sampleCell } from "../sql/rows";

// What a handler reads from its request.

export type Json = Cell | Json[] | { [key: string]: Json };
export type Fields = Record<string, Json>;

const MAX_DEPTH = 3;
const GETTERS = ["get", "getlist", "pop"];

/** A plain value that suits the name. */
export const sampleFor = (name: string, value?: Cell): Cell => sampleCell({ name, type: likelyType(name, value) });

function valueFor(usage: Usage, name: string, depth: number): Json {
  const fields = depth < MAX_DEPTH ? fieldsOf(usage, depth + 1) : {};
  if (Object.keys(fields).length) return fields;
  if (depth < MAX_DEPTH && usage.has("iterate")) return [valueFor(usage.part(EACH), name, depth + 1)];
  const operators = usage.all("operator").map(({ op, other }) => ({ op, literal: literalOf(other) }));
  const wanted = operators.find(({ op, literal }) => op === "==" && literal)?.literal;
  if (wanted !== undefined) return wanted;
  const isNumber =
    usage.all("argument").some(({ callee }) => ["int", "float", "range"].includes(callee)) ||
    operators.some(({ literal }) => typeof literal === "number");
  return isNumber ? Math.ceil(Number(sampleFor(name, 1))) : sampleFor(name);
}

/** A value for each key that is read from a mapping. */
export function fieldsOf(usage: Usage, depth = 0): Fields {
  const { source } = usage;
  const fields = new Map<string, Json>();
  const note = (key: Node | undefined, value: (name: string) => Json) => {
    const name = stringOf(key && source.resolve(key));
    if (name !== undefined) fields.set(name, value(name));
  };
  for (const { other } of usage.all("contains")) note(other, sampleFor);
  for (const { keys, store } of usage.all("index"))
    if (!store) note(keys[0], (name) => valueFor(usage.part(keyStep(name)), name, depth));
  for (const call of usage.calls(...GETTERS)) {
    const isNumber = ["int", "float"].includes(keywordsOf(call).get("type")?.text ?? "");
    note(argumentsOf(call)[0], (name) =>
      isNumber ? Math.ceil(Number(sampleFor(name, 1))) : valueFor(Usage.of(source, call), name, depth),
    );
  }
  return Object.fromEntries(fields);
}

/** Which attributes of a framework's request hold what. */
export interface RequestParts {
  query: string[];
  form: string[];
  files: string[];
}

/** The query string and the body that a handler reads. */
export function readFrom(request: Usage, parts: RequestParts, more: Fields = {}): { query: Fields; body: string } {
  const partsOf = (names: string[]) =>
    new Usage(request.source, []).with(...names.map((name) => request.part(`.${name}`)));
  const copies = (usage: Usage) =>
    usage.with(...[".copy", ".dict", ".to_dict"].map((step) => usage.part(step, RESULT)));
  const json = partsOf(["json"]).with(
    request.part(".get_json", RESULT),
    request.part(".json", RESULT, AWAITED),
    partsOf(["data", "body"]).part(PARSED),
  );
  const uploads = Object.keys(fieldsOf(partsOf(parts.files))).map((name) => [name, `@${sampleFor("file")}`]);
  const form = { ...more, ...fieldsOf(copies(partsOf(parts.form))), ...Object.fromEntries(uploads) };
  const query = fieldsOf(copies(partsOf(parts.query)));
  if (!json.seeds.length) return { query, body: encoded(form) };
  const fields = fieldsOf(json);
  return { query, body: JSON.stringify(Object.keys(fields).length ? fields : { name: sampleFor("name") }) };
}

export function encoded(fields: Fields): string {
  const flat = (value: Json): string =>
    Array.isArray(value) ? flat(value[0] ?? "") : typeof value === "object" ? JSON.stringify(value) : String(value);
  const text = new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, flat(value)])).toString();
  return text.replaceAll("%40", "@");
}

export function requestTo(
  method: WebRequest["method"],
  path: string,
  { query, body }: { query: Fields; body: string },
): WebRequest {
  const search = encoded(query);
  return { method, path: search ? `${path}?${search}` : path, body: method === "GET" ? "" : body };
}

/** A value for a parameter in a path. Ids are 1, as in the rows that we make up. */
export function pathValue(name: string, isNumber: boolean): string {
  const isId = ["pk", "id"].includes(name.toLowerCase().split("_").at(-1) ?? "");
  return isId ? "1" : encodeURIComponent(String(isNumber ? Math.ceil(Number(sampleFor(name, 1))) : sampleFor(name)));
}

/** Fills each `<int:id>` of a Flask or Django route. */
export function fillRoute(route: string): string {
  return route.replace(/<(?:(\w+)(?:\(.*?\))?:)?(\w+)>/g, (_, converter = "", name: string) =>
    converter === "uuid"
      ? String(sampleCell({ name, type: "uuid" }))
      : pathValue(name, converter === "int" || converter === "float") + (converter === "float" ? ".5" : ""),
  );
}

export const within = (definition: Node, nodes: Node[]): Node[] => nodes.filter((node) => contains(definition, node));
