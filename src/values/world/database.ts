import { words } from "../../python/table";
import { Usage } from "../../python/usage";
import { keyStep } from "../../python/uses";
import { encoded } from "../kinds/content";
import { times, unique } from "../lists";
import { needsOf } from "../needs";
import { type Encoded, list, type Member, record, scalar } from "../shape";
import { DEFAULT_SIZE, type Slot } from "../slot";

const SQL_WORDS = new Set(
  words(`select from where and or not in is null like between order by group having limit offset asc desc insert into values
  update set delete distinct as join left right inner outer on replace ignore case when then else end union all exists rowid`),
);

function columnsIn(query: string, tables: string[]): string[] {
  const bare = query.replace(/'[^']*'|\{[^}]*\}|%\(?\w*\)?s|[:@]\w+|\bas\s+\w+|\w+\s*\.(?=\w)/gi, " ");
  const names = [...bare.matchAll(/[A-Za-z_]\w*\b(?!\s*\()/g)].map(([name]) => name);
  const columns = names.filter((name) => !SQL_WORDS.has(name.toLowerCase()) && !tables.includes(name));
  const inserted = /into\s+\W?\w+\W?\s+values\s*\((.*)\)/is.exec(query)?.[1]?.split(",").length ?? 0;
  return inserted ? times(inserted, (i) => `column${i + 1}`) : columns;
}

/** The tables that runs have asked for, with the columns that the snippet's queries name. */
export function makeDatabase(slot: Slot): Encoded {
  const { source } = slot.usage;
  const tables = needsOf(slot).tables;
  const texts = source.all("string").map((node) =>
    node.children
      .slice(1, -1)
      .map((part) => part.text)
      .join("")
      .replaceAll("\\n", " "),
  );
  const queries = texts.filter((text) => /^\s*(select|insert|update|delete|replace)\b/i.test(text));
  const members = tables.map((name): Member => {
    const found = queries
      .filter((query) => query.split(/\W+/).includes(name))
      .flatMap((query) => columnsIn(query, tables));
    const distinct = found.filter(
      (column, i) => found.findIndex((other) => other.toLowerCase() === column.toLowerCase()) === i,
    );
    const columns = unique(distinct.length ? distinct : ["id", "name", "value"]).slice(0, 40);
    const cell = (column: string, index: number) =>
      slot.part(keyStep([name, column]), Usage.of(source), { name: column, index, only: ["str", "int", "float"] });
    return [
      name,
      list([list(columns.map(scalar)), ...times(DEFAULT_SIZE, (i) => list(columns.map((column) => cell(column, i))))]),
    ];
  });
  return encoded("sqlite", record(members));
}
