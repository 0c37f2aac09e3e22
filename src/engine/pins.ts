import { type Context, EMPTY_CONTEXT } from "../program/context";
import { isIdentifier } from "../python/identifiers";
import type { Source } from "../python/source";
import { onWhole, type Requirement } from "../values/constraint";
import { OBJECT } from "../values/kind";
import { REAL_KINDS } from "../values/kinds";
import { makeSupply } from "../values/supply";
import type { Pins } from "./result";

export const PIN_TYPES = [...REAL_KINDS.map(({ type }) => type), OBJECT];

/** In brackets, several lines are still one expression. */
const asExpression = (code: string): string => (code.trim().includes("\n") ? `(\n${code}\n)` : code.trim());

/** The context that a search starts from. A pin for a name that the snippet no longer needs lies dormant. */
export function pinnedContext(source: Source, { values, files, stdin }: Pins): Context {
  const needed = Object.entries(values).filter(
    ([name, pin]) =>
      isIdentifier(name) && source.freeReads(name).length && ("code" in pin || PIN_TYPES.includes(pin.type)),
  );
  const supplies = needed.map(([name, pin]) => {
    const requirement: Requirement =
      "code" in pin ? { kind: "code", code: asExpression(pin.code) } : { kind: "type", type: pin.type };
    return makeSupply(source, { role: "name", name, constraints: onWhole("pin", requirement) });
  });
  return { ...EMPTY_CONTEXT, supplies, files, stdin };
}
