import { type Context, EMPTY_CONTEXT } from "../program/context";
import { isIdentifier } from "../python/identifiers";
import type { Source } from "../python/source";
import { makeSupply } from "../values/supply";
import { OBJECT, REAL_TYPES } from "../values/types";
import type { Pins } from "./result";

export const PIN_TYPES = [...REAL_TYPES.map(({ name }) => name), OBJECT];

/** The context that a search starts from. A pin for a name that the snippet no longer needs lies dormant. */
export function pinnedContext(source: Source, { values, files, stdin }: Pins): Context {
  const needed = Object.entries(values).filter(
    ([name, pin]) =>
      isIdentifier(name) && source.freeReads(name).length && ("code" in pin || PIN_TYPES.includes(pin.type)),
  );
  const supplies = needed.map(([name, pin]) => {
    // In brackets, several lines are still one expression.
    const choice =
      "code" in pin && pin.code.trim().includes("\n")
        ? { code: `(\n${pin.code}\n)` }
        : "code" in pin
          ? { code: pin.code.trim() }
          : pin;
    return makeSupply(source, { role: "name", name, choices: { "": choice }, pinned: true });
  });
  return { ...EMPTY_CONTEXT, supplies, files, stdin };
}
