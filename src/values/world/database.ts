import { queriedTables } from "../../libraries/set-up/sql/queries";
import { sampleRows } from "../../libraries/set-up/sql/rows";
import { Usage } from "../../python/usage";
import { keyStep } from "../../python/uses";
import { encoded } from "../kinds/content";
import { times } from "../lists";
import { needsOf } from "../needs";
import { type Encoded, list, type Member, record, scalar } from "../shape";
import { DEFAULT_SIZE, type Slot } from "../slot";

const MAX_COLUMNS = 40;

/** The tables that runs have asked for, with the columns that the snippet's queries name. */
export function makeDatabase(slot: Slot): Encoded {
  const { source } = slot.usage;
  const { tables, conditions } = queriedTables(source);
  const rows = sampleRows(tables, conditions);
  const members = needsOf(slot).tables.map((name): Member => {
    const table = tables.find((one) => one.name.toLowerCase() === name.toLowerCase());
    const columns = table?.columns.map((column) => column.name).slice(0, MAX_COLUMNS) ?? ["id", "name", "value"];
    const cell = (column: string, index: number) => {
      // A query settles the cells of a column that it tests. A run may still change the others.
      const isTested = conditions.some((one) => one.table === table?.name && one.column === column);
      const settled = isTested ? rows.get(table?.name ?? "")?.[index]?.[column] : undefined;
      if (settled !== undefined) return scalar(typeof settled === "boolean" ? Number(settled) : settled);
      return slot.part(keyStep([name, column]), Usage.of(source), {
        name: column,
        index,
        only: ["str", "int", "float"],
      });
    };
    return [
      name,
      list([list(columns.map(scalar)), ...times(DEFAULT_SIZE, (i) => list(columns.map((column) => cell(column, i))))]),
    ];
  });
  return encoded("sqlite", record(members));
}
