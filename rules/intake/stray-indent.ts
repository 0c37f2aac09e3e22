import { moveTo } from "../../src/post/indent";
import type { BlockRule } from "../../src/post/rule";
import { isHeader, runFrom, type Statement, withBody } from "../../src/post/statements";

export const strayIndent: BlockRule = {
  name: "stray-indent",
  phase: "block",
  title: "Line up the indentation",
  summary: "These lines were cut out of a larger block, or gained or lost spaces in copying.",
  example: "    total = 1 + 2\n    print(total)\n",
  arrange({ listing, kind, all, statement }) {
    if (!statement || (kind !== "indented" && kind !== "unaligned")) return [];
    const depth = statement.indent.length;
    const run = runFrom(all, statement, ({ indent }) => indent.length >= depth);
    const runs = [run, isHeader(statement) ? withBody(all, statement) : [statement]];
    const distance = (indent: string) => Math.abs(indent.length - depth);
    return openLevels(all.slice(0, all.indexOf(statement)))
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, kind === "indented" ? 1 : 2)
      .flatMap((indent) => runs.map((moved) => moveTo(listing, moved, indent)));
  },
};

/** The indents of the blocks that are open after these statements, outermost first. */
function openLevels(above: Statement[]): string[] {
  let levels = [""];
  for (const { indent } of above) levels = [...levels.filter((level) => level.length < indent.length), indent];
  return levels;
}
