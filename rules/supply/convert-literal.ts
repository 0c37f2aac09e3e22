import { called, changeable, changing } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import type { TextFormat } from "../../src/python/fault";
import { values } from "../../src/values/constraint";
import { dated } from "../../src/values/kinds/patterns";

/** For each format: text that has it, and its name in a sentence. */
const FITTING: Record<TextFormat, [text: string, kind: string]> = {
  int: ["3", "a number"],
  float: ["3", "a number"],
  json: ['{"name": "Ada"}', "JSON"],
  date: ["2024-03-15", "a date"],
  url: ["https://example.com/", "a URL"],
  encoded: ["abcd1234", "encoded data"],
};

export const convertLiteral: Rule = {
  name: "convert-literal",
  summary: "Rewrites supplied text so that a conversion accepts it: as a number, a date, JSON or a URL.",
  example: "print(int(label.strip('#') + '0'))",
  *propose(situation) {
    const { fault } = situation;
    if (fault.kind !== "text") return;
    const [usual, kind] = FITTING[fault.format];
    const value = fault.pattern ? dated(fault.pattern) : usual;
    const texts = changeable(situation, "value").filter(({ site }) => site.type === "str" || site.type === "bytes");
    const quoted = ({ site: { shape } }: (typeof texts)[number]) =>
      Number(shape.kind === "scalar" && fault.text?.includes(String(shape.value)) === true);
    for (const suspect of texts.sort((a, b) => quoted(b) - quoted(a)).slice(0, 3)) {
      const reason = `The code reads ${called(suspect)} as ${kind}, and the text that we made up was not one.`;
      yield {
        ...changing(
          situation,
          suspect,
          values([value], suspect.site.type),
          `Made ${called(suspect)} read as ${kind}`,
          reason,
        ),
        fills: quoted(suspect) > 0,
      };
    }
  },
};
