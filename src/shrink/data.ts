import { extensionOf } from "../post/file-names";
import type { Parse } from "../python/tree";
import { linesOf, type Pieces, piecesOfCode, piecesOfList } from "./pieces";

const SEPARATORS: Record<string, string[]> = { csv: [",", ";", "\t"], tsv: ["\t"] };

/** Splits at the separators that are outside double quotes, and keeps the quotes. */
function splitOutsideQuotes(parts: string[], separator: string): string[] {
  const whole: string[] = [];
  let isOpen = false;
  for (const part of parts) {
    whole.push(isOpen ? whole.pop() + separator + part : part);
    if (part.split('"').length % 2 === 0) isOpen = !isOpen;
  }
  return whole;
}

function piecesOfTable(text: string, separators: string[]): Pieces<string>[] {
  const [header = "", ...rows] = splitOutsideQuotes(linesOf(text), "");
  const separator = separators.find((one) => header.includes(one)) ?? ",";
  const cellsOf = (row: string) => splitOutsideQuotes(row.replace(/[\r\n]+$/, "").split(separator), separator);
  const columns = cellsOf(header).length;
  const withColumns = (kept: number[]) =>
    [header, ...rows]
      // A row that is too long may be the very fault, so its extra cells stay.
      .map(
        (row) =>
          `${cellsOf(row)
            .filter((_, i) => i >= columns || kept.includes(i))
            .join(separator)}\n`,
      )
      .join("");
  return [piecesOfList(rows, 1, (kept) => header + kept.join("")), { count: columns, least: 1, keeping: withColumns }];
}

/** All that might be left out of a text file: rows and columns, items and keys, statements, or else lines. */
export function piecesOfFile(path: string, text: string, parse: Parse): Pieces<string>[] {
  const extension = extensionOf(path);
  if (Object.hasOwn(SEPARATORS, extension)) return piecesOfTable(text, SEPARATORS[extension] ?? []);
  if (extension === "py") return piecesOfCode(text, parse(text));
  // To the parser JSON is one statement of Python, which has to stay.
  if (extension === "json") return piecesOfCode(text, parse(text)).filter(({ least }) => least > 0);
  return [piecesOfList(linesOf(text), 1, (kept) => kept.join(""))];
}
