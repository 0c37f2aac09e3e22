import { type Amount, boundsOf, type Format, type Item, isCount, itemsOf } from "./format";

/** Chooses the value at a position among an item's values. It is then brought within the bounds. */
type Pick = (min: number, max: number, position: number) => number;

const MAX_INPUTS = 80;
/** However large a count may be, no input has more values than this in a row. */
const MAX_COUNT = 200;
const ORDINARY = [3, 7, 2, 5, 9, 4];

const ordinary: Pick = (min, max, position) => {
  const value = ORDINARY[position % ORDINARY.length] as number;
  return value >= min && value <= max ? value : min + (value % (max - min + 1));
};
const lowest: Pick = (min) => min;
const highest: Pick = (_, max) => max;
const EDGES: Pick[] = [
  () => 0,
  () => 1,
  lowest,
  highest,
  () => -1,
  () => 2,
  (min, max, position) => (position % 2 ? min : max),
  (min, _, position) => Math.max(min, 0) + position,
];
const COUNTS: Pick[] = [lowest, () => 1, () => 2, () => 3];

function write(format: Format, pickFor: (item: Item) => Pick): string {
  const known = new Map<string, number>();
  const positions = new Map<Item, number>();
  const amount = (value: Amount) => (typeof value === "number" ? value : (known.get(value) ?? 1));
  const times = <T>(count: Amount | undefined, make: () => T) =>
    Array.from({ length: Math.min(amount(count ?? 1), MAX_COUNT) }, make);
  const value = (item: Item): string => {
    const position = positions.get(item) ?? itemsOf(format).indexOf(item);
    positions.set(item, position + 1);
    const [min, limit] = (item.options ? [0, item.options.length - 1] : boundsOf(format, item).map(amount)) as [
      number,
      number,
    ];
    const max = isCount(format, item) || item.kind === "word" ? Math.min(limit, Math.max(min, MAX_COUNT)) : limit;
    const picked = Math.max(min, Math.min(max, pickFor(item)(min, Math.max(min, max), position)));
    if (item.name) known.set(item.name, picked);
    if (item.options) return item.options[picked] ?? "";
    if (item.kind === "word") return "".padEnd(picked, "abc".slice(position % 3));
    if (item.kind === "integer") return BigInt(Math.round(picked)).toString();
    return String(pickFor(item) === ordinary && picked + 0.5 <= max ? picked + 0.5 : picked);
  };
  return format
    .flatMap(({ items, repeat, separator = " " }) =>
      times(repeat, () => `${items.flatMap((item) => times(item.count, () => value(item))).join(separator)}\n`),
    )
    .join("");
}

export const ordinaryInput = (format: Format): string => write(format, () => ordinary);

/** Inputs that fit the format, smallest first: each value at its edges and at the constants, for a few counts. */
export function inputsFor(format: Format, constants: number[] = []): string[] {
  const items = itemsOf(format);
  const inputs = new Set<string>();
  const add = (count: Pick, pickFor: (item: Item) => Pick) =>
    inputs.add(write(format, (item) => (isCount(format, item) ? count : pickFor(item))));
  for (const count of COUNTS) {
    add(count, () => ordinary);
    for (const edge of [...EDGES, ...constants.map((constant) => () => constant)]) {
      add(count, () => edge);
      for (const one of items.slice(0, 8)) add(count, (item) => (item === one ? edge : ordinary));
    }
  }
  const small = [...inputs].sort((a, b) => a.length - b.length || a.localeCompare(b, "en")).slice(0, MAX_INPUTS);
  return [
    ...new Set([
      ...small,
      write(format, (item) => (isCount(format, item) ? highest : ordinary)),
      write(format, () => highest),
    ]),
  ];
}
