import { called, changeable, changing, isOurs } from "../../src/engine/refine";
import type { Rule, Situation } from "../../src/engine/rule";
import { argumentsOf, callOf, isStore } from "../../src/python/nodes";
import { values } from "../../src/values/constraint";
import { hasTrait } from "../../src/values/kinds";
import type { Literal } from "../../src/values/shape";

/** A file or reply has no type of its own, and may hold a table. */
const isKeyed = (type: string) => !type || hasTrait(type, "key");

/** The keys, columns or items that a failure says are missing. */
function missingKeys({ fault, incident, source }: Situation): Literal[] {
  if (fault.kind === "attribute") {
    // A missing method is not a column, and neither is an attribute that the snippet sets.
    const isColumn = !callOf(incident.node) && !source.attributes(fault.name).some(isStore);
    return fault.owner.type.startsWith("pandas.DataFrame") && isColumn ? [fault.name] : [];
  }
  if (fault.kind !== "key") return [];
  // `remove` and `index` do not say which item they missed.
  const [item] = incident.is("ValueError") && !fault.keys.length ? argumentsOf(incident.node) : [];
  const sought = incident.valueOf(item)?.literal ?? source.constant(item);
  return sought === undefined ? fault.keys : [sought];
}

export const defineKey: Rule = {
  name: "define-key",
  summary:
    "Adds a missing key, column or item to something that we supplied. The snippet's own dicts and lists are never touched.",
  example: "for field in ('name', 'city'):\n    print(record[field])",
  *propose(situation) {
    const { incident } = situation;
    const keys = missingKeys(situation);
    if (!keys.length) return;
    const shown = keys.map((key) => `\`${key}\``).join(", ");
    const suspects = changeable(situation, "value");
    for (const suspect of suspects
      .filter(({ site }) => isKeyed(site.type) || (site.type === "list" && incident.is("ValueError")))
      .slice(0, 3)) {
      const reason = `${called(suspect)} is something that we made up, so it is at fault and not the code.`;
      yield {
        ...changing(
          situation,
          suspect,
          keys.map((item) => ({ kind: "has", item })),
          `Added ${shown} to ${called(suspect)}`,
          reason,
        ),
        fills: suspect.exact || !suspect.site.type,
      };
    }
    // Or the key is ours, and should be one that is there.
    const [container, key] = incident.node.type === "subscript" ? incident.operands : [];
    const ours = key && incident.at(key);
    const value = incident.valueOf(container)?.keys?.[0];
    if (ours && isOurs(ours) && value !== undefined) {
      yield changing(
        situation,
        ours,
        values([value]),
        `Made ${called(ours)} a key that exists`,
        `We made up ${called(ours)}, and \`${container?.text}\` has no such key.`,
      );
    }
  },
};
