import type { Format, Item, Row } from "./format";

const HEADING = /^[ \t]*(?:(?:sample|example)(?: input)?|for example)[ \t]*\d*:?[ \t]*\r?\n/im;
const NUMBER = /^-?\d+(\.\d+)?$/;
const MAX_ROWS = 12;

/** An item that allows all the values, and zero. */
function itemLike(values: string[]): Item {
  if (!values.every((value) => NUMBER.test(value))) return { kind: "word", options: [...new Set(values)].slice(0, 6) };
  const kind = values.some((value) => value.includes(".")) ? "decimal" : "integer";
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(Number(value))), 10);
  return { kind, min: values.some((value) => value.startsWith("-")) ? -largest : 0, max: largest };
}

/** The format of a sample: lines of numbers, or any lines under "Sample:". Undefined for other text. */
export function readSample(text: string): Format | undefined {
  const heading = HEADING.exec(text);
  // Where words come first they say more than the sample does.
  if (heading && text.slice(0, heading.index).trim()) return undefined;
  const body =
    text.slice(heading ? heading.index + heading[0].length : 0).split(/^\s*(?:sample |expected )?output\b/im)[0] ?? "";
  const lines = body
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  if (!body.trim() || (!heading && !lines.flat().every((value) => NUMBER.test(value)))) return undefined;

  const format: Row[] = [];
  const counts = new Map<number, Item>();
  const countOf = (length: number) => {
    const item = length > 1 ? counts.get(length) : undefined;
    if (item) item.name ??= "NMKLPQ"[format.flatMap(({ items }) => items).filter(({ name }) => name).length];
    return item?.name;
  };
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as string[];
    const unlike = lines.findIndex((other, i) => i > at && other.length !== line.length);
    const run = lines.slice(at, unlike < 0 ? undefined : unlike);
    const repeat = countOf(run.length) ?? (format.length >= MAX_ROWS ? run.length : undefined);
    const rows = repeat === undefined ? [line] : run;
    const count = countOf(line.length) ?? (line.length > MAX_ROWS ? line.length : undefined);
    const items =
      count === undefined
        ? line.map((_, i) => itemLike(rows.map((row) => row[i] as string)))
        : [{ ...itemLike(rows.flat()), count }];
    format.push({ items, repeat });
    at += rows.length - 1;
    if (repeat === undefined && count === undefined)
      for (const [i, item] of items.entries()) if (item.kind === "integer") counts.set(Number(line[i]), item);
  }
  return format;
}
