import { descendants } from "../../python/tree";
import { misspellingOf } from "../../values/misspelling";
import { outOfScope } from "../../values/out-of-scope";
import type { Situation } from "../rule";
import { bug, type Judgement, stuck } from "./judgement";

/** Code that Python refuses, and names that no value was found for. */
export function ofAName({ fault, incident, source, pins, outcome, context }: Situation): Judgement | undefined {
  if (incident.is("SyntaxError") && !outcome.reached.length) {
    return context.wrapper.function
      ? stuck("This fragment does not fit in the function that we put around it.")
      : bug("Python refuses this line before anything runs.");
  }
  if (fault.kind !== "name") return undefined;
  const { name } = fault;
  if (!pins.supply.includes(name)) {
    const meant = misspellingOf(source, incident.node);
    if (meant)
      return { ...bug(`\`${name}\` is one slip away from \`${meant}\`, so we did not make it up.`), misspelt: name };
    if (outOfScope(source, incident.node)) {
      const blame = `The snippet has its own \`${name}\`, out of this line's reach, so we did not make up another.`;
      return { ...bug(blame), misspelt: name };
    }
  }
  const isDeleted = source
    .all("delete_statement")
    .flatMap(descendants)
    .some(({ text }) => text === name);
  return source.scopes.variableOf(incident.node)?.bindings.length || isDeleted
    ? bug(`The snippet itself decides where \`${name}\` has a value, and here it has none.`)
    : stuck(`No value that we tried for \`${name}\` helped.`);
}
