export const words = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** A map from rows that each give one value to several space-separated keys. */
export function table<T>(rows: [keys: string, value: T][]): Map<string, T> {
  return new Map(rows.flatMap(([keys, value]) => words(keys).map((key) => [key, value] as const)));
}

/** Qualifies each name: `within("os", "stat remove")` is "os.stat os.remove". */
export const within = (module: string, names: string): string =>
  ` ${words(names)
    .map((name) => `${module}.${name}`)
    .join(" ")} `;

/** A record with an entry for each of the space-separated names. */
export const each = <T>(names: string, value: (name: string) => T): Record<string, T> =>
  Object.fromEntries(words(names).map((name) => [name, value(name)]));

/** "join" for "os.path.join". */
export const lastPart = (name: string): string => name.slice(name.lastIndexOf(".") + 1);
/** "os.path" for "os.path.join". */
export const ownerPart = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf(".")));
