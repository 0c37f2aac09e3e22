import { argumentsOf, calledName, isDisplay, keywordsOf, literalOf, stringOf } from "../../../python/nodes";
import type { Source } from "../../../python/source";
import { table, words } from "../../../python/table";
import { descendants, isA, type Node } from "../../../python/tree";
import { Usage } from "../../../python/usage";
import { EACH, keyStep, RESULT } from "../../../python/uses";
import { attributeOf, callTaking } from "../reading";
import { type Cell, cellOf, type Test } from "../sql/rows";

/** A field that the code names, through any relations: `author__name`. */
export interface Mention {
  path: string[];
  /** What it is compared with or given. */
  value?: Node;
  /** The type that the lookup or the function shows. */
  hint?: "datetime" | "int";
  asked: { test: Test; value: Cell }[];
}

/** All that the code does with one model. */
export interface Handling {
  mentions: Mention[];
  /** Methods of its instances that Django does not provide. */
  methods: Set<string>;
  /** Methods that only a manager of the author's own would have → whether each gives one row. */
  managerMethods: Map<string, boolean>;
  /** Each `row.choice_set`: a manager of another model, which points at this one. */
  children: Node[];
  /** The calls that add rows. */
  insertions: Node[];
}

const LOOKUPS = table<Test>([
  ["exact iexact in", "="],
  ["gt", ">"],
  ["gte range", ">="],
  ["lt", "<"],
  ["lte", "<="],
  ["contains icontains search regex iregex", "contains"],
  ["startswith istartswith", "starts"],
  ["endswith iendswith", "ends"],
  ["isnull", "null"],
]);
const DATE_PARTS = words("year month day week week_day quarter hour minute date time");
const FILTERS = words("filter exclude get get_or_create update_or_create");
const WRITERS = words("create update get_or_create update_or_create");
const NAMERS = words("order_by values values_list only defer distinct latest earliest dates datetimes");
const ONE_ROW = words("get first last create latest earliest");
const OTHERS =
  words(`all none count exists delete annotate alias aggregate select_related prefetch_related reverse union
  intersection difference bulk_create bulk_update in_bulk iterator select_for_update using raw extra explain contains query`);
const KNOWN = [...FILTERS, ...WRITERS, ...NAMERS, ...ONE_ROW, ...OTHERS];
const OF_EVERY_MODEL = words("save delete refresh_from_db full_clean clean pk id objects");
const NUMERIC = words("Sum Avg StdDev Variance");
const FUNCTIONS = [...NUMERIC, ...words("F Count Max Min Lower Upper Length")];
export const SHORTCUTS = ["get_object_or_404", "get_list_or_404"];

export const isQueryMethod = (name: string): boolean => KNOWN.includes(name);

function lookup(source: Source, keyword: string, value: Node, isCondition: boolean): Mention {
  const path = keyword.split("__");
  const name = path.length > 1 && LOOKUPS.has(path.at(-1) ?? "") ? (path.pop() as string) : "exact";
  const part = path.length > 1 && DATE_PARTS.includes(path.at(-1) ?? "") ? path.pop() : undefined;
  const given = source.resolve(value);
  const items = isDisplay(given) ? given.children : [given];
  const [first, second] = items.map((item) => cellOf(source, item));
  const asked: Mention["asked"] = [];
  if (isCondition && first !== undefined && (!part || part === "year"))
    asked.push({ test: LOOKUPS.get(name) ?? "=", value: part ? `${first}-06-15` : first });
  if (name === "range" && second !== undefined) asked.push({ test: "<=", value: second });
  const isMoment = part || ["now", "today"].some((word) => given.text.includes(`.${word}(`));
  return { path, value: name === "isnull" ? undefined : items[0], hint: isMoment ? "datetime" : undefined, asked };
}

/** Follows a model's name through its queries to its rows. */
export function handlingOf(source: Source, reads: Node[], managers: Node[] = []): Handling {
  const handling: Handling = {
    mentions: [],
    methods: new Set(),
    managerMethods: new Map(),
    children: [],
    insertions: [],
  };
  const aliases = new Set<string>();
  const seen = new Set<Node>();
  const name = (text: string, hint?: Mention["hint"], value?: Node) => {
    if (/^-?[a-z]\w*$/i.test(text))
      handling.mentions.push({ path: text.replace("-", "").split("__"), hint, value, asked: [] });
  };
  const lookups = (call: Node, isCondition: boolean) => {
    for (const keyword of calledName(call).startsWith("get") ? keywordsOf(call).keys() : [])
      if (keyword !== "defaults")
        handling.mentions.push({ path: keyword.split("__").slice(0, 1), asked: [{ test: "single", value: null }] });
    for (const [keyword, value] of keywordsOf(call))
      if (keyword !== "defaults") handling.mentions.push(lookup(source, keyword, value, isCondition));
  };

  function readCall(call: Node, method: string): void {
    if (FILTERS.includes(method) || WRITERS.includes(method)) lookups(call, FILTERS.includes(method));
    else for (const alias of keywordsOf(call).keys()) aliases.add(alias);
    if (method.endsWith("create")) handling.insertions.push(call);
    const isGrouped = method.startsWith("values") && ["annotate", "distinct"].includes(attributeOf(call));
    for (const text of isGrouped ? argumentsOf(call).flatMap((node) => stringOf(node) ?? []) : [])
      handling.mentions.push({ path: text.split("__"), asked: [{ test: "repeats", value: null }] });
    if (NAMERS.includes(method))
      for (const text of argumentsOf(call).slice(0, method.startsWith("date") ? 1 : undefined))
        name(stringOf(text) ?? "");
    const given = [...argumentsOf(call), ...keywordsOf(call).values()].map((node) => source.resolve(node));
    for (const inner of given.flatMap(descendants).filter((node) => isA(node, "call"))) {
      const callee = calledName(inner);
      if (callee === "Q") lookups(inner, true);
      if (FUNCTIONS.includes(callee))
        name(stringOf(argumentsOf(inner)[0]) ?? "", NUMERIC.includes(callee) ? "int" : undefined);
    }
  }

  function readRow(row: Usage, path: string[] = []): void {
    for (const use of row.all("attribute")) {
      if (use.name === "save")
        handling.insertions.push(...(row.seeds.filter((seed) => "type" in seed && made.includes(seed)) as Node[]));
      if (use.name.endsWith("_set") && !path.length) handling.children.push(use.node);
      if (OF_EVERY_MODEL.includes(use.name) || use.name.startsWith("_") || use.name.endsWith("_set")) continue;
      const part = row.part(`.${use.name}`);
      const isRelation = part.all("attribute").some((inner) => !inner.called && inner.name !== "url") && !path.length;
      const isNumber = part.all("operator").some(({ other }) => typeof literalOf(other) === "number");
      if (use.called && !path.length) handling.methods.add(use.name);
      else if (isRelation) readRow(part, [use.name]);
      else if (!use.called) name([...path, use.name].join("__"), isNumber ? "int" : undefined);
    }
  }

  function readQuery(query: Usage, isManager: boolean): void {
    for (const step of query.steps) {
      if (step === EACH || step.startsWith("[")) readRow(query.part(step));
      const method = step.slice(1);
      const calls = step.startsWith(".") ? query.calls(method).filter((call) => !seen.has(call)) : [];
      if (!calls.length) continue;
      for (const call of calls) {
        seen.add(call);
        readCall(call, method);
      }
      const result = query.part(step, RESULT);
      if (isManager && !isQueryMethod(method))
        handling.managerMethods.set(
          method,
          result.all("attribute").some((use) => !isQueryMethod(use.name)),
        );
      if (ONE_ROW.includes(method) || handling.managerMethods.get(method)) readRow(result);
      else if (method.endsWith("_or_create")) readRow(result.part(keyStep(0)));
      else if (method !== "aggregate") readQuery(result, false);
    }
  }

  const model = Usage.of(source, ...reads);
  const made = model.all("call").map(({ node }) => node);
  readQuery(model.part(".objects"), true);
  readQuery(Usage.of(source, ...managers), false);
  for (const call of made) lookups(call, false);
  readRow(model.part(RESULT));
  for (const call of reads
    .flatMap((read) => callTaking(read) ?? [])
    .filter((one) => SHORTCUTS.includes(calledName(one)))) {
    lookups(call, true);
    if (calledName(call) === SHORTCUTS[0]) readRow(Usage.of(source, call));
    else readQuery(Usage.of(source, call), false);
  }
  handling.mentions = handling.mentions.filter(({ path }) => !aliases.has(path[0] ?? "") && path.at(-1) !== "count");
  return handling;
}
