import type { Situation } from "../../src/engine/rule";
import { findSupply } from "../../src/program/context";
import { misspellingOf } from "../../src/values/misspelling";
import { outOfScope } from "../../src/values/out-of-scope";

/** The global that a NameError asks for, unless it is supplied already, looks like a slip or is only out of scope. */
export function missingName({ fault, context, source, incident, pins }: Situation): string | undefined {
  if (fault.kind !== "name" || fault.scope !== "global") return undefined;
  const { name } = fault;
  if (
    findSupply(context, "name", name) ||
    Object.hasOwn(context.imports, name) ||
    Object.hasOwn(context.oldNames, name)
  )
    return undefined;
  if (!incident.isPlaced || pins.supply.includes(name)) return name;
  return misspellingOf(source, incident.node) || outOfScope(source, incident.node) ? undefined : name;
}
