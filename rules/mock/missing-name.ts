import { findSupply } from "../../src/context/context";
import type { Situation } from "../../src/engine/rule";
import { misspellingOf } from "../../src/values/misspelling";

/** The global that a NameError asks for, unless it is supplied already or looks like a slip. */
export function missingName({ failure, context, source, blame, pins }: Situation): string | undefined {
  const { name } = failure;
  if (failure.type !== "NameError" || !name || /free variable/.test(failure.message)) return undefined;
  if (
    findSupply(context, "name", name) ||
    Object.hasOwn(context.imports, name) ||
    Object.hasOwn(context.oldNames, name)
  )
    return undefined;
  return blame.node && !pins.supply.includes(name) && misspellingOf(source, blame.node) ? undefined : name;
}
