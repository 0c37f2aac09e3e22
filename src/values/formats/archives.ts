import { strToU8, zipSync } from "fflate";
import { entriesOf, itemsOf, type Shape, textOf } from "../shape";
import { concat } from "./bytes";
import { escapeXml } from "./text";

export function zip(members: Record<string, string>): Uint8Array {
  const files = Object.fromEntries(Object.entries(members).map(([name, text]) => [name, strToU8(text)]));
  return zipSync(files, { mtime: new Date(2024, 0, 1) });
}

export function tar(members: Record<string, string>): Uint8Array {
  const octal = (value: number, width: number) => `${value.toString(8).padStart(width - 1, "0")}\0`;
  const entries = Object.entries(members).map(([name, text]) => {
    const data = strToU8(text);
    const header = new Uint8Array(512);
    header.set(strToU8(name).slice(0, 99));
    header.set(
      concat(octal(0o644, 8), octal(0, 8), octal(0, 8), octal(data.length, 12), octal(0, 12), "        0"),
      100,
    );
    header.set(
      concat(
        octal(
          header.reduce((sum, byte) => sum + byte, 0),
          7,
        ),
      ),
      148,
    );
    return concat(header, data, new Uint8Array(-data.length & 511));
  });
  return concat(...entries, new Uint8Array(1024));
}

// These are XML namespace names, which nothing fetches.
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** From a dict of sheets, each a list of rows. */
export function xlsx(book: Shape): Uint8Array {
  const sheets = entriesOf(book).map(([name, rows], i) => ({ id: i + 1, name: textOf(name), rows: itemsOf(rows) }));
  const each = (write: (sheet: (typeof sheets)[number]) => string) => sheets.map(write).join("");
  const relations = (body: string) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${body}</Relationships>`;
  const relation = (id: number, type: string, target: string) =>
    `<Relationship Id="rId${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const part = (path: string, type: string) =>
    `<Override PartName="/xl/${path}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const cell = (value: Shape) =>
    value.kind === "scalar" && typeof value.value === "number"
      ? `<c><v>${value.value}</v></c>`
      : `<c t="inlineStr"><is><t>${escapeXml(textOf(value))}</t></is></c>`;
  const row = (cells: Shape, i: number) => `<row r="${i + 1}">${itemsOf(cells).map(cell).join("")}</row>`;
  return zip({
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${part("workbook", "sheet.main")}${each(({ id }) => part(`worksheets/sheet${id}`, "worksheet"))}</Types>`,
    "_rels/.rels": relations(relation(1, "officeDocument", "xl/workbook.xml")),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each(({ id, name }) => `<sheet name="${escapeXml(name)}" sheetId="${id}" r:id="rId${id}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(each(({ id }) => relation(id, "worksheet", `worksheets/sheet${id}.xml`))),
    ...Object.fromEntries(
      sheets.map(({ id, rows }) => [
        `xl/worksheets/sheet${id}.xml`,
        `<worksheet ${MAIN}><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
      ]),
    ),
  });
}
