import { indentOf, isBlank, withText } from "../../src/post/listing";
import { looksLikeCode } from "../../src/post/looks";
import type { TextRule } from "../../src/post/rule";
import { mask } from "../../src/post/scan";

const NUMBER = /^\s*(\d+)(?:[.:)](?!\d)| ?\|)?(?=\s|$|[A-Za-z_#@])/;

export const lineNumbers: TextRule = {
  name: "line-numbers",
  phase: "unwrap",
  title: "Remove the line numbers",
  summary: "The numbers down the left side were copied along with the listing.",
  example: "1  for n in (4, 5):\n2      print(n)\n",
  rewrite(listing) {
    const filled = listing.filter((line) => !line.aside && !isBlank(line));
    const labels = filled.map(({ text }) => NUMBER.exec(text));
    const rising = labels.every((label, i) => label && (i === 0 || Number(label[1]) > Number(labels[i - 1]?.[1])));
    if (!rising || !filled.some(({ text }) => looksLikeCode(mask(text.replace(NUMBER, "").trim())))) return listing;
    // The code either keeps its distance from a number that grows a digit, or keeps its column.
    const byGap = dedent(filled.map(({ text }) => text.replace(NUMBER, "")));
    const byColumn = dedent(filled.map(({ text }) => text.replace(NUMBER, (label) => " ".repeat(label.length))));
    const texts = oddIndents(byColumn) < oddIndents(byGap) ? byColumn : byGap;
    const stripped = new Map(filled.map((line, i) => [line, texts[i]]));
    return listing.map((line) => withText(line, stripped.get(line) ?? line.text));
  },
};

function dedent(texts: string[]): string[] {
  const margin = texts.reduce(
    (least, text) => (text.trim() ? Math.min(least, indentOf(text).length) : least),
    Infinity,
  );
  return texts.map((text) => text.slice(margin));
}

function oddIndents(texts: string[]): number {
  return texts.filter((text) => text.trim() && indentOf(text).length % 2).length;
}
