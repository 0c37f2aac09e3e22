/** A post may give a path in the style of Windows. */
export const baseName = (path: string): string => path.split(/[\\/]/).at(-1) ?? "";

/** In lower case, without the dot; empty where there is none. */
export function extensionOf(path: string): string {
  const name = baseName(path).toLowerCase();
  return name.includes(".") ? name.slice(name.lastIndexOf(".") + 1) : "";
}
