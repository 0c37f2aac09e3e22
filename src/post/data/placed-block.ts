import type { Source } from "../../python/source";
import type { Node } from "../../python/tree";
import type { Block, Snippet } from "../snippet";
import { wordsOf } from "../words";
import { type Content, contentOf } from "./content";
import { type Echo, echoOf } from "./echo";
import { labelOf } from "./table";

/** A block of a post, with what it holds and how it stands to the code. */
export interface PlacedBlock {
  block: Block;
  content: Content;
  /** The top-level statement that it answers. */
  answers?: Node;
  echo?: Echo;
  /** It is what the code gave, or should give, and so not what went in. */
  isResult: boolean;
  /** Its columns, keys or tags. */
  keys: Set<string>;
  /** The line of the snippet below which it stands. */
  at: number;
}

const MAX_KEYED_TEXT = 20_000;

export function placeBlocks({ blocks, lineMap }: Snippet, source: Source): PlacedBlock[] {
  const lines = new Map(lineMap.map((line, i) => [line, i + 1]));
  const endingAt = new Map(source.tree.children.map((statement) => [statement.endLine, statement]));
  return blocks.map((block) => {
    const at = block.after === null ? 0 : (lines.get(block.after) ?? 0);
    const above = endingAt.get(at);
    const isSaid = block.purpose === "output" || block.purpose === "wanted";
    const content = contentOf(block.text);
    const isHeading =
      !above ||
      above.type.includes("import") ||
      (block.inComment && !echoOf(above) && block.line > (block.after ?? 0) + (isSaid ? 3 : 1));
    const answers = !isHeading && (block.purpose === "output" || !block.label) ? above : undefined;
    const isResult = block.purpose === "wanted" || answers !== undefined || (isSaid && !isHeading);
    return {
      block,
      content,
      answers,
      echo: answers && echoOf(answers),
      isResult,
      keys: keysOf(content, block.text),
      at,
    };
  });
}

function keysOf(content: Content, text: string): Set<string> {
  if ("table" in content && content.table) {
    const { index, columns } = content.table;
    return new Set([...index.map(labelOf), ...columns.flatMap(({ labels }) => labels)].filter(Boolean));
  }
  return new Set(wordsOf(text.slice(0, MAX_KEYED_TEXT)).filter((word) => Number.isNaN(Number(word))));
}

export function nounOf({ content }: PlacedBlock): string {
  if (content.kind === "table") return content.table.isSeries ? "Series" : "table";
  if (content.kind !== "value") return { csv: "CSV", markup: "markup", ini: "settings", text: "text" }[content.kind];
  const { type } = content.literal;
  if (type === "dict" && content.isJson) return "JSON";
  return { "numpy.ndarray": "array", list: "list", dict: "dict", tuple: "tuple", set: "set" }[type] ?? "value";
}
