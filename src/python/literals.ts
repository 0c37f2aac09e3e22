const ESCAPES: Record<string, string> = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** A Python string literal. Whatever is invisible or could end a line is escaped. */
export function quote(text: string, asBytes = false): string {
  const mark = text.includes('"') && !text.includes("'") ? "'" : '"';
  const body = text.replace(asBytes ? /[^ -~]|["'\\]/gu : /[\p{C}\p{Zl}\p{Zp}"'\\]/gu, (char) => {
    if (char === '"' || char === "'") return char === mark ? `\\${char}` : char;
    const point = char.codePointAt(0) ?? 0;
    const [letter, width] = point < 256 ? ["x", 2] : point < 65536 ? ["u", 4] : ["U", 8];
    return ESCAPES[char] ?? `\\${letter}${point.toString(16).padStart(width, "0")}`;
  });
  return `${asBytes ? "b" : ""}${mark}${body}${mark}`;
}

export function writeLiteral(value: string | number | boolean | null): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  return typeof value === "string" ? quote(value) : String(value ?? "None");
}

export function indent(text: string, by = "    "): string {
  return text.replace(/^(?=.)/gm, by);
}

/** On one line if it fits, and otherwise an item to a line. */
export function bracket(open: string, items: string[], close: string): string {
  const flat = `${open}${items.join(", ")}${close}`;
  const short = items.every((item) => item.length < 16);
  if ((flat.length <= 88 || short) && !flat.includes("\n")) return flat;
  if (items.length === 1 && /^[[{]/.test(items[0] ?? "") && open.endsWith("(")) return flat;
  return `${open}\n${items.map((item) => `${indent(item)},\n`).join("")}${close}`;
}
