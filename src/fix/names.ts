import type { Source } from "../python/source";

/** A name like the given one, which the snippet does not use. */
export function freshName(source: Source, name: string): string {
  let fresh = `${name}_value`;
  while (source.all("identifier").some(({ text }) => text === fresh)) fresh += "_";
  return fresh;
}

/** The least number of slips between two names. Two letters that changed places count as one. */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  const at = (i: number, j: number) => rows[i]?.[j] ?? Infinity;
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : Infinity;
      row.push(Math.min(at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]), at(i - 1, j) + 1, at(i, j - 1) + 1, swapped));
    }
  }
  return at(a.length, b.length);
}

/** The names that the typed one may be a slip for, nearest first. Case and underscores do not count. */
export function nearNames(typed: string, names: Iterable<string>): string[] {
  const plain = (name: string) => name.toLowerCase().replaceAll("_", "").slice(0, 60);
  const most = typed.length < 4 ? 0 : typed.length < 6 ? 1 : 2;
  return [...new Set(names)]
    .map((name) => ({ name, far: distance(plain(typed), plain(name)) }))
    .filter(({ name, far }) => name !== typed && far <= most)
    .sort((a, b) => a.far - b.far)
    .slice(0, 2)
    .map(({ name }) => name);
}
