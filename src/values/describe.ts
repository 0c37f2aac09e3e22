import { lastPart } from "../python/table";
import type { Use } from "../python/uses";
import { isRelation } from "./from-uses";
import { unique } from "./lists";
import { typeOf } from "./shape";
import type { Site } from "./solve";
import type { Supply } from "./supply";

/** "an `int`", "a `DataFrame`", "a stand-in object". */
export function aType(type: string): string {
  if (type === "object" || type === "class") return `a stand-in ${type}`;
  const short = lastPart(type);
  return `${/^[aeiou]|^nd/i.test(short) ? "an" : "a"} \`${short}\``;
}

export function listed(items: string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : (items[0] ?? "");
}

export function ticked(names: string[]): string {
  const marked = names.map((name) => `\`${name}\``);
  return listed(names.length > 5 ? [...marked.slice(0, 4), `${names.length - 4} more`] : marked);
}

function phrase(use: Use): string | undefined {
  switch (use.kind) {
    case "attribute":
      return `asked for \`.${use.name}\``;
    case "operator":
      return isRelation(use.op) ? "compared" : `used with \`${use.op}\``;
    case "argument":
      return use.callee === "print" ? undefined : `passed to \`${use.callee}\``;
    default:
      return {
        call: "called",
        index: "indexed",
        iterate: "looped over",
        unpack: "unpacked",
        key: "used as a key",
        test: "tested",
        contains: "searched",
        base: "inherited from",
        enter: "used in `with`",
      }[use.kind as string];
  }
}

/** "is looped over and indexed", or nothing where the uses show nothing. */
export function howUsed({ usage }: Site): string {
  const phrases = unique(usage.uses.slice(0, 50).flatMap((use) => phrase(use) ?? [])).slice(0, 3);
  return phrases.length ? `is ${listed(phrases)}` : "";
}

export function whyType(site: Site, type: string): string {
  const used = howUsed(site);
  return used
    ? `The way that it ${used} suits ${aType(type)}.`
    : `No use limits its type, and ${aType(type)} suits the name \`${site.name}\`.`;
}

/** How to refer to a part of a supply in a sentence. */
export function nameOf({ role, name }: Pick<Supply, "role" | "name">, site: Site): string {
  const [node] = site.nodes;
  if (role === "input") return "the answer to `input()`";
  return `\`${site.path.length && node && node.text.length < 40 && !node.text.includes("\n") ? node.text : name}\``;
}

export function describeSupply({ name, shape }: Supply, code: string): string {
  const type = aType(typeOf(shape) ?? "object");
  return code.length <= 48 && !code.includes("\n") ? `\`${code}\`, ${type}` : `Made \`${name}\` ${type}`;
}
