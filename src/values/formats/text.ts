import { entriesOf, itemsOf, type Shape, textOf } from "../shape";

export function json(shape: Shape): string {
  if (shape.kind === "collection") return `[${shape.items.map(json).join(", ")}]`;
  if (shape.kind === "dict") {
    return `{${shape.entries.map(([key, value]) => `${JSON.stringify(textOf(key))}: ${json(value)}`).join(", ")}}`;
  }
  if (shape.kind !== "scalar") return "null";
  return shape.type === "float" && Number.isInteger(shape.value) ? `${shape.value}.0` : JSON.stringify(shape.value);
}

/** From a list of rows. */
export function csv(rows: Shape, delimiter = ","): string {
  const cell = (text: string) =>
    text.includes(delimiter) || /["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  return itemsOf(rows)
    .map((row) => `${itemsOf(row).map(textOf).map(cell).join(delimiter)}\n`)
    .join("");
}

const bareKey = (key: Shape) => (/^[A-Za-z_][\w-]*$/.test(textOf(key)) ? textOf(key) : json(key));

export function yaml(shape: Shape, margin = ""): string {
  if (!entriesOf(shape).length) return `${json(shape)}\n`;
  return entriesOf(shape)
    .map(
      ([key, value]) => `${margin}${bareKey(key)}:${entriesOf(value).length ? "\n" : " "}${yaml(value, `${margin}  `)}`,
    )
    .join("");
}

export function toml(shape: Shape): string {
  const pair = ([key, value]: [Shape, Shape]): string => `${bareKey(key)} = ${inline(value)}`;
  const inline = (value: Shape): string => {
    if (value.kind === "dict") return `{ ${value.entries.map(pair).join(", ")} }`;
    return value.kind === "collection" ? `[${value.items.map(inline).join(", ")}]` : json(value);
  };
  return entriesOf(shape)
    .map((entry) => `${pair(entry)}\n`)
    .join("");
}

/** From a dict of sections. */
export function ini(sections: Shape): string {
  const options = (section: Shape) => entriesOf(section).map(([key, value]) => `${textOf(key)} = ${textOf(value)}\n`);
  return entriesOf(sections)
    .map(([name, section]) => `[${textOf(name)}]\n${options(section).join("")}`)
    .join("\n");
}

export function escapeXml(text: string): string {
  return text.replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`);
}
