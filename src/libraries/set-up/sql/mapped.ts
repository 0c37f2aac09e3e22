import {
  argumentsOf,
  calledName,
  callOf,
  isDisplay,
  keywordsOf,
  lastName,
  literalOf,
  nameOf,
  numberOf,
  operatorOf,
  stringOf,
} from "../../../python/nodes";
import { scopeOf } from "../../../python/scopes";
import type { Source } from "../../../python/source";
import { ownerPart, table, words } from "../../../python/table";
import { field, isA, type Node } from "../../../python/tree";
import { Usage } from "../../../python/usage";
import { EACH, RESULT } from "../../../python/uses";
import {
  allMembersIn,
  attributeOf,
  callsNamed,
  callTaking,
  isCapitalised,
  membersIn,
  outsideNames,
  topLevel,
} from "../reading";
import {
  type Cell,
  type Column,
  type ColumnType,
  type Condition,
  cellOf,
  likelyType,
  likeness,
  type Table,
  type Test,
} from "./rows";

/** A class or `Table` of SQLAlchemy's: the snippet's own, or one that we write. */
export interface Mapped extends Table {
  /** How the snippet writes it. */
  expression: string;
  reads: Node[];
  /** The line that defines it. Zero for one that we write, and less for one in another file. */
  line: number;
  module?: string;
}

const TYPES = table<ColumnType>([
  ["integer biginteger smallinteger bigint smallint int", "int"],
  ["float numeric decimal double real", "float"],
  ["boolean bool", "bool"],
  ["date", "date"],
  ["datetime timestamp", "datetime"],
  ["time", "time"],
  ["uuid", "uuid"],
  ["json jsonb dict", "json"],
  ["largebinary blob bytes", "bytes"],
]);
const COLUMNS = ["Column", "mapped_column"];
const TESTS = table<Test>([
  ["== in_", "="],
  ["!=", "!="],
  [">", ">"],
  [">= between", ">="],
  ["<", "<"],
  ["<=", "<="],
  ["contains icontains", "contains"],
  ["startswith", "starts"],
  ["endswith", "ends"],
  ["is_ is_not isnot", "null"],
]);
const ONE_ROW = words("first one one_or_none scalar scalar_one scalar_one_or_none get");
const STATEMENTS = words("query select insert update delete get");

function columnOf(attribute: string, call: Node | undefined, annotation?: Node): Column {
  const given = call ? argumentsOf(call) : [];
  const isSet = (option: string) => call && literalOf(keywordsOf(call).get(option)) === true;
  const headOf = (node: Node) => (isA(node, "call") ? calledName(node) : lastName(node));
  const find = (...names: string[]) => given.find((node) => names.includes(headOf(node)) && isA(node, "call"));
  const spelled = [...given.map(headOf), ...(annotation?.text.split(/\W+/) ?? [])].map((word) => word.toLowerCase());
  const [key, text, listed] = [find("ForeignKey"), find("String", "VARCHAR", "Unicode"), find("Enum")];
  const target = key && argumentsOf(key)[0];
  return {
    name: stringOf(given[0]) ?? attribute,
    type: spelled.map((word) => TYPES.get(word)).find(Boolean) ?? (key ? "int" : "str"),
    isKey: isSet("primary_key"),
    isUnique: isSet("unique"),
    maxLength: text && numberOf(argumentsOf(text)[0]),
    choices: listed && argumentsOf(listed).flatMap((node) => stringOf(node) ?? []),
    references: target && ownerPart(stringOf(target) ?? ""),
  };
}

export function ownMapped(source: Source): Mapped[] {
  const readsOf = (name: string) => source.scopes.global(name)?.reads ?? [];
  const classes = topLevel(source, "class_definition").flatMap((definition) => {
    const columns = [...allMembersIn(source, definition)].flatMap(([name, member]) => {
      const [value, annotation] = [field(member, "right"), field(member, "type")];
      const isColumn = value ? COLUMNS.includes(calledName(value)) : annotation?.text.startsWith("Mapped");
      return isColumn ? columnOf(name, value, annotation) : [];
    });
    const expression = nameOf(definition);
    const declared = stringOf(field(membersIn(definition).get("__tablename__"), "right"));
    const name = declared ?? (definition.text.includes("(db.Model") ? expression.toLowerCase() : undefined);
    return name && columns.length
      ? {
          name,
          columns,
          expression,
          reads: readsOf(expression),
          line: source.moduleOf(definition) ? -1 : definition.line,
        }
      : [];
  });
  const tables = callsNamed(source, "Table").flatMap((call) => {
    const [first, ...rest] = argumentsOf(call);
    const [name, expression] = [stringOf(first), field(call.parent, "left")?.text];
    const columns = rest.filter((node) => calledName(node) === "Column").map((node) => columnOf("", node));
    const isNamed = name && expression && columns.length && scopeOf(call) === source.tree;
    return isNamed ? { name, columns, expression, reads: readsOf(expression), line: call.line } : [];
  });
  return [...classes, ...tables];
}

type Mention = { column: string; test?: Test; value?: Cell };

/** What is asked of `Model.column`. */
function mentionAt(source: Source, attribute: Node): Mention[] {
  const [column, { parent }] = [lastName(attribute), attribute];
  const call = parent && attribute.field === "object" ? callOf(parent) : undefined;
  const operator = call
    ? calledName(call)
    : isA(parent, "comparison_operator") && parent.children[0] === attribute
      ? operatorOf(parent)
      : "";
  const [first, second] = (call ? argumentsOf(call) : (parent?.children.slice(1) ?? [])).map((node) =>
    isDisplay(node) ? node.children[0] : node,
  );
  const value = operator ? cellOf(source, first) : undefined;
  if (operator.endsWith("like") && typeof value === "string") return [{ column, ...likeness(value) }];
  const upper: Mention[] = operator === "between" ? [{ column, test: "<=", value: cellOf(source, second) }] : [];
  if (calledName(callTaking(attribute) ?? attribute) === "group_by") return [{ column, test: "repeats", value: null }];
  const isSummed = ["sum", "avg"].includes(calledName(callTaking(attribute) ?? attribute));
  return [{ column, test: value === null ? "null" : TESTS.get(operator), value: isSummed ? 1 : value }, ...upper];
}

/** The columns that the code names, through the class, its queries and their rows. */
function mentionsOf(source: Source, reads: Node[]): Mention[] {
  const found: Mention[] = [];
  const seen = new Set<Node>();
  const keywords = (call: Node, test?: Test) =>
    found.push(...[...keywordsOf(call)].map(([column, node]) => ({ column, test, value: cellOf(source, node) })));
  const readRow = (row: Usage) =>
    found.push(...row.all("attribute").flatMap(({ name, called }) => (called ? [] : { column: name })));

  function readQuery(query: Usage): void {
    readRow(query.part(EACH));
    const runs = query
      .all("argument")
      .map(({ node }) => node)
      .filter((call) => ["scalars", "execute"].includes(calledName(call)));
    const chained = query.steps.filter((step) => step.startsWith(".")).flatMap((step) => query.calls(step.slice(1)));
    for (const call of [...runs, ...chained].filter((one) => !seen.has(one))) {
      seen.add(call);
      if (["filter_by", "values"].includes(calledName(call)))
        keywords(call, calledName(call) === "values" ? undefined : "=");
      (ONE_ROW.includes(calledName(call)) ? readRow : readQuery)(Usage.of(source, call));
    }
  }

  for (const read of reads) {
    const [attribute, made, query] = [attributeOf(read), callOf(read), callTaking(read)];
    const parent = read.parent as Node;
    if (attribute === "query") readQuery(Usage.of(source, parent));
    else if (attribute === "c" && parent.parent) found.push(...mentionAt(source, parent.parent));
    else if (attribute && !callOf(parent)) found.push(...mentionAt(source, parent));
    if (made) keywords(made);
    if (query && STATEMENTS.includes(calledName(query)))
      (calledName(query) === "get" ? readRow : readQuery)(Usage.of(source, query));
  }
  readRow(Usage.of(source, ...reads).part(RESULT));
  return found.filter(({ column }) => !column.startsWith("_") && column !== "metadata");
}

export const conditionsOn = (source: Source, { name, reads }: Mapped): Condition[] =>
  mentionsOf(source, reads).flatMap(({ column, test, value }) =>
    test && value !== undefined ? { table: name, column, test, value } : [],
  );

/** The classes that the snippet queries and does not define, with the columns that it names. */
export function missingMapped(source: Source): Mapped[] {
  const isQueried = (read: Node) => {
    const call = callTaking(read.field === "object" ? (read.parent as Node) : read);
    return call !== undefined && ["query", "select", "join"].includes(calledName(call));
  };
  const missing = outsideNames(source).filter(({ name, reads }) => isCapitalised(name) && reads.some(isQueried));
  return missing.map(({ name, module, reads }) => {
    const columns = new Map<string, Column>([["id", { name: "id", type: "int", isKey: true }]]);
    for (const { column, value } of mentionsOf(source, reads))
      if (column !== "id" && (value != null || !columns.has(column)))
        columns.set(column, { name: column, type: likelyType(column, value ?? undefined) });
    if (columns.size === 1) columns.set("name", { name: "name", type: "str" });
    return {
      name: `${name.toLowerCase()}s`,
      expression: reads[0]?.text ?? name,
      module,
      reads,
      line: 0,
      columns: [...columns.values()],
    };
  });
}
