const MAX_CHARACTERS = 240;

/** The lower-case words of an identifier or a string: `testList_2` gives "test" and "list". */
export function words(text: string): string[] {
  const plain = text.slice(0, MAX_CHARACTERS).replace(/\\[nrt]/g, " ");
  return (plain.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

export function pairs(items: string[]): string[] {
  return items.slice(1).map((item, i) => `${items[i]} ${item}`);
}

export function tagged(tag: string, items: string[]): string[] {
  return items.map((item) => `${tag}:${item}`);
}
