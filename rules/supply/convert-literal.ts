import { called, changeable, changing } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import { dated } from "../../src/values/make/patterns";

/** What a message shows that the text should have been. */
function fittingText(message: string): [text: string, kind: string] | undefined {
  const format = /does not match format ['"](.*?)['"]/.exec(message)?.[1];
  if (format) return [dated(format), "a date"];
  if (/invalid literal for int|could not convert string|Unable to parse string|ConversionSyntax/.test(message))
    return ["3", "a number"];
  if (/Expecting (value|property)|Extra data/.test(message)) return ['{"name": "Ada"}', "JSON"];
  if (/[Uu]nknown (datetime )?string format|isoformat/.test(message)) return ["2024-03-15", "a date"];
  if (/No scheme supplied|unknown url type|No connection adapters/.test(message))
    return ["https://example.com/", "a URL"];
  return /non-hexadecimal|Non-hex|Incorrect padding|base64/.test(message) ? ["abcd1234", "encoded data"] : undefined;
}

export const convertLiteral: Rule = {
  name: "convert-literal",
  summary: "Rewrites supplied text so that a conversion accepts it: as a number, a date, JSON or a URL.",
  example: "print(int(label.strip('#') + '0'))",
  *propose(situation) {
    const [value, kind] = fittingText(situation.failure.message) ?? [];
    if (value === undefined) return;
    const texts = changeable(situation, "value").filter(({ site }) => /^(str|bytes)$/.test(site.type));
    const quoted = ({ site: { shape } }: (typeof texts)[number]) =>
      Number(shape.kind === "scalar" && situation.failure.message.includes(String(shape.value)));
    for (const suspect of texts.sort((a, b) => quoted(b) - quoted(a)).slice(0, 3)) {
      const reason = `The code reads ${called(suspect)} as ${kind}, and the text that we made up was not one.`;
      yield {
        ...changing(
          situation,
          suspect,
          { type: suspect.site.type, value },
          `Made ${called(suspect)} read as ${kind}`,
          reason,
        ),
        fills: quoted(suspect) > 0,
      };
    }
  },
};
