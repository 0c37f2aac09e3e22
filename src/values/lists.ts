export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));
export const cycle = <T>(values: T[], index: number): T => values[index % values.length] as T;
export const unique = <T>(values: T[]): T[] => [...new Set(values)];

/** The first of each list, then the second of each, and so on. */
export function inTurns<T>(lists: T[][]): T[] {
  const rounds = Math.max(0, ...lists.map((list) => list.length));
  return times(rounds, (round) => lists.flatMap((list) => list.slice(round, round + 1))).flat();
}
