import { called, changeable, changing, choiceAt, fromRepr } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import type { Failure } from "../../src/engine/runner";
import { isStore } from "../../src/python/nodes";
import type { Literal } from "../../src/values/shape";

const KEYED = /dict$|Dict$|Counter|DataFrame|Series|^$/;

/** The keys, columns or items that a failure says are missing. */
function missingKeys({ type, key, message, name, obj }: Failure): Literal[] {
  if (type === "AttributeError") return obj?.type.startsWith("pandas.DataFrame") && name ? [name] : [];
  const single = fromRepr(key);
  const sentence = typeof single === "string" && /not in|None of|not found/.test(single) ? single : message;
  const listed = [...(/\[(.*?)\]/s.exec(sentence)?.[1] ?? "").matchAll(/'[^']*'|-?\d+/g)].map(([repr]) =>
    fromRepr(repr),
  );
  if (type === "KeyError")
    return (
      sentence === single && listed.length ? listed : [/^Column not found: (.*)/.exec(String(single))?.[1] ?? single]
    ).filter((value) => value !== undefined);
  const named = /^(.*) is not in list|name '(\w+)' is not defined|interpret (?:input|value) [`'](.*?)['`]/.exec(
    message,
  );
  const value = named && (fromRepr(named[1]) ?? named[2] ?? named[3]);
  return value !== undefined && value !== null && type !== "NameError" ? [value] : [];
}

export const defineKey: Rule = {
  name: "define-key",
  summary:
    "Adds a missing key, column or item to something that we supplied. The snippet's own dicts and lists are never touched.",
  example: "for field in ('name', 'city'):\n    print(record[field])",
  *propose(situation) {
    const { failure, blame, source } = situation;
    const keys = missingKeys(failure);
    // A missing method is not a column.
    if (
      !keys.length ||
      (failure.type === "AttributeError" &&
        (blame.node?.field === "function" || source.attributes(failure.name ?? "").some(isStore)))
    )
      return;
    const shown = keys.map((key) => `\`${key}\``).join(", ");
    const suspects = changeable(situation, "value");
    for (const suspect of suspects
      .filter(({ site }) => KEYED.test(site.type) || (site.type === "list" && failure.type === "ValueError"))
      .slice(0, 3)) {
      const reason = `${called(suspect)} is something that we made up, so it is at fault and not the code.`;
      yield {
        ...changing(
          situation,
          suspect,
          { keys: [...(choiceAt(suspect).keys ?? []), ...keys] },
          `Added ${shown} to ${called(suspect)}`,
          reason,
        ),
        fills: suspect.exact || !suspect.site.type,
      };
    }
    // Or the key is ours, and should be one that is there.
    const [container, key] = blame.node?.type === "subscript" ? blame.operands : [];
    const ours = key && blame.at(key);
    const present = container && /^\w*\(?\{([^:]+):/.exec(blame.valueOf(container)?.repr ?? "")?.[1];
    const value = fromRepr(present ?? undefined);
    if (ours && !ours.supply.pinned && value !== undefined) {
      yield changing(
        situation,
        ours,
        { value },
        `Made ${called(ours)} a key that exists`,
        `We made up ${called(ours)}, and \`${container?.text}\` has no such key.`,
      );
    }
  },
};
