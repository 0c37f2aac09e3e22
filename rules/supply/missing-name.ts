import type { Situation } from "../../src/engine/rule";
import { findSupply } from "../../src/program/context";
import { misspellingOf } from "../../src/values/misspelling";
import { outOfScope } from "../../src/values/out-of-scope";

/** The global that a NameError asks for, unless it is supplied already, looks like a slip or is only out of scope. */
export function missingName({ failure, context, source, blame, pins }: Situation): string | undefined {
  const { name } = failure;
  if (failure.type !== "NameError" || !name || /free variable/.test(failure.message)) return undefined;
  if (
    findSupply(context, "name", name) ||
    Object.hasOwn(context.imports, name) ||
    Object.hasOwn(context.oldNames, name)
  )
    return undefined;
  if (!blame.node || pins.supply.includes(name)) return name;
  return misspellingOf(source, blame.node) || outOfScope(source, blame.node) ? undefined : name;
}
