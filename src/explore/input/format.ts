import { listed } from "../../values/describe";

/** A number, or the name of a value that came earlier in the input. */
export type Amount = number | string;

export interface Item {
  kind: "integer" | "decimal" | "word";
  name?: string;
  /** How many there are, where it is more than one value. */
  count?: Amount;
  /** For a word, of its length. */
  min?: Amount;
  max?: Amount;
  /** The only values that it takes. */
  options?: string[];
}

/** A line of the input, or a run of like lines. */
export interface Row {
  items: Item[];
  repeat?: Amount;
  /** The description does not say whether the values share a line. */
  loose?: boolean;
  /** What stands between the values, where that is not a space. */
  separator?: string;
  /** The description uses this count, and does not say where it comes from. */
  assumed?: boolean;
}

export type Format = Row[];

export const itemsOf = (format: Format): Item[] => format.flatMap(({ items }) => items);

export function isCount(format: Format, { name }: Item): boolean {
  return (
    name !== undefined &&
    format.some(({ repeat, items }) => repeat === name || items.some(({ count }) => count === name))
  );
}

/** The bounds of an item, with our own where the description gives none. */
export function boundsOf(format: Format, item: Item): [min: Amount, max: Amount] {
  const [low, high] = item.kind === "word" ? [1, 10] : isCount(format, item) ? [0, 20] : [-100, 100];
  const { min, max } = item;
  return [
    min ?? (typeof max === "number" && max < low ? max - 100 : low),
    max ?? (typeof min === "number" && min > high ? min + 100 : high),
  ];
}

/** The format with its loose rows on one line each, and with a line for each value. */
export function layoutsOf(format: Format): Format[] {
  const apart = ({ items }: Row): Row[] => items.map(({ count, ...item }) => ({ items: [item], repeat: count }));
  const isLoose = ({ loose, items, repeat }: Row) =>
    loose && repeat === undefined && (items.length > 1 || items[0]?.count !== undefined);
  const loose = format.filter(isLoose).slice(0, 3);
  return Array.from({ length: 2 ** loose.length }, (_, choice) =>
    format.flatMap((row) => (loose.includes(row) && (choice >> loose.indexOf(row)) & 1 ? apart(row) : [row])),
  );
}

export function describeFormat(format: Format): string[] {
  const amount = (value: Amount) => (typeof value === "string" ? `\`${value}\`` : String(value));
  const describe = (item: Item) => {
    const { kind, name, count, options } = item;
    const [min, max] = boundsOf(format, item).map(amount);
    const noun =
      count === undefined
        ? `${kind === "integer" ? "an" : "a"} ${kind}${name ? ` \`${name}\`` : ""}`
        : `${amount(count)} ${kind}s`;
    if (options) return `${noun} out of ${listed(options.map(amount))}`;
    const assumed =
      item.min === undefined
        ? item.max === undefined
          ? "bounds"
          : "lower bound"
        : item.max === undefined
          ? "upper bound"
          : "";
    return `${noun} ${kind === "word" ? `of ${min} to ${max} letters` : `from ${min} to ${max}`}${assumed && ` (${assumed} assumed)`}`;
  };
  return format.map(({ items, repeat, separator, assumed }) => {
    const lines = repeat === undefined ? "A line" : `${amount(repeat)} lines, each`;
    const between = separator ? `, separated by \`${separator.replace("\t", "\\t")}\`` : "";
    return `${lines} with ${listed(items.map(describe))}${between}${assumed ? ", which we take to come first" : ""}`;
  });
}
