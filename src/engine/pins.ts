import { contentOf } from "../post/data/content";
import type { Literal } from "../post/data/literal";
import { readingsOf } from "../post/data/readings";
import { looksLikeCode } from "../post/looks";
import { mask } from "../post/scan";
import { endsIn } from "../post/words";
import { type Context, EMPTY_CONTEXT } from "../program/context";
import { isIdentifier } from "../python/identifiers";
import type { Source } from "../python/source";
import { onWhole, type Requirement } from "../values/constraint";
import { OBJECT } from "../values/kind";
import { REAL_KINDS } from "../values/kinds";
import { makeSupply } from "../values/supply";
import type { Given, Pins } from "./result";

export const PIN_TYPES = [...REAL_KINDS.map(({ type }) => type), OBJECT];

/** In brackets, several lines are still one expression. */
const asExpression = (code: string): string => (code.trim().includes("\n") ? `(\n${code}\n)` : code.trim());

/** A pasted table or array, as the Python that makes it. */
function printedValue(text: string, source: Source): Literal | undefined {
  const content = contentOf(text);
  if (content.kind === "value") return Object.keys(content.literal.imports).length > 0 ? content.literal : undefined;
  // A call or a list may be laid out in columns too.
  const isCode = looksLikeCode(mask(text.trim())) && endsIn(text, ")]}");
  return "table" in content && content.table && !isCode ? readingsOf(content.table, source)[0] : undefined;
}

/** The context that a search starts from. A pin for a name that the snippet no longer needs lies dormant. */
export function pinnedContext(source: Source, { values, files, stdin }: Pins, given?: Given): Context {
  const needed = Object.entries(values).filter(
    ([name, pin]) =>
      isIdentifier(name) && source.freeReads(name).length && ("code" in pin || PIN_TYPES.includes(pin.type)),
  );
  const imports: Context["imports"] = {};
  const supplies = needed.map(([name, pin]) => {
    const printed = "code" in pin ? printedValue(pin.code, source) : undefined;
    Object.assign(imports, printed?.imports);
    const requirement: Requirement =
      "code" in pin
        ? { kind: "code", code: printed?.code ?? asExpression(pin.code), type: printed?.type }
        : { kind: "type", type: pin.type };
    return makeSupply(source, { role: "name", name, constraints: onWhole("pin", requirement) });
  });
  for (const { role, name, shape } of given?.supplies ?? [])
    supplies.push(makeSupply(source, { role, name, constraints: onWhole("post", { kind: "shape", shape }) }));
  Object.assign(imports, given?.imports);
  return { ...EMPTY_CONTEXT, imports, supplies, files, stdin: stdin ?? given?.stdin ?? null };
}
