import type { Incident } from "../../src/engine/incident";
import { classNamed } from "../../src/fix/definitions";
import { diagnosis } from "../../src/fix/diagnosis";
import { nearNames } from "../../src/fix/names";
import { changingAll } from "../../src/fix/proposals";
import { quoted } from "../../src/fix/words";
import { exportsOf } from "../../src/libraries/imports";
import { membersOf } from "../../src/libraries/members";
import type { FaultOf } from "../../src/python/fault";
import { isStore, lastName, nameOf, stringOf } from "../../src/python/nodes";
import { isMethod } from "../../src/python/source";
import { descendants, field, type Node } from "../../src/python/tree";
import { misspellingOf } from "../../src/values/misspelling";

interface Slip {
  typed: string;
  meant: string[];
  /** Where it is written. */
  places: Node[];
}

function inAttribute({ source, node }: Incident, { name, owner, near }: FaultOf<"attribute">): Slip | undefined {
  // `xs.sorted()` is the function in the wrong place, and no slip for `sort`.
  if (name === "sorted" || name === "reversed") return undefined;
  const isOwn = owner.classes.some((one) => classNamed(source, one));
  const stored = source.all("attribute").filter(isStore).map(lastName);
  const own = [...stored, ...source.all("function_definition").filter(isMethod).map(nameOf)];
  const { methods, fields } = membersOf(owner.type);
  const known = isOwn ? own : [...methods, ...fields, ...(exportsOf(owner.name ?? "") ?? [])];
  // Python's own guess reaches far, and `items` for `iteritems` has a better explanation elsewhere.
  const hints = near && (isOwn || owner.type === "module" || nearNames(name, [near]).length) ? [near] : [];
  const uses = source.attributes(name).filter(({ text }) => text === node.text);
  const places = uses.flatMap((one) => field(one, "attribute") ?? []);
  return {
    typed: name,
    meant: [...hints, ...nearNames(name, known)].filter((one) => isOwn || !one.startsWith("_")),
    places,
  };
}

function slipIn(incident: Incident): Slip | undefined {
  const { fault, source, node } = incident;
  const near = "near" in fault && fault.near ? [fault.near] : [];
  const written = (typed: string, within: Node) =>
    descendants(within).filter(({ type, text }) => type === "identifier" && text === typed);
  switch (fault.kind) {
    case "name": {
      const { bindings = [], reads = [] } = source.scopes.variableOf(node) ?? {};
      const slip = misspellingOf(source, node);
      // A short name is close to many others, so only a near name that the snippet itself uses is worth offering.
      const likely = near.filter((one) => fault.name.length > 3 && written(one, source.tree).length);
      return bindings.length ? undefined : { typed: fault.name, meant: slip ? [slip] : likely, places: reads };
    }
    case "attribute":
      return inAttribute(incident, fault);
    case "import":
      return { typed: fault.name, meant: near, places: written(fault.name, source.tree) };
    case "arguments": {
      const [typed = ""] = fault.names;
      return { typed, meant: near, places: written(typed, node).filter((one) => one.field === "name") };
    }
    case "key": {
      const key = incident.part("subscript", "subscript");
      const [typed, others] = [stringOf(key), source.all("string").flatMap((one) => stringOf(one) ?? [])];
      const meant = nearNames(typed ?? "", others).map((one) => JSON.stringify(one));
      return key && typed ? { typed, meant, places: [key] } : undefined;
    }
    default:
      return undefined;
  }
}

export default diagnosis({
  name: "misspelt-name",
  summary: "Corrects a misspelt name, attribute, keyword or key to a near one that exists.",
  example: "message = 'hello'\nprint(mesage.uper())",
  recognise: slipIn,
  advise: (_, { meant: [first] }) => first && `Is it meant to be ${quoted(first)}?`,
  fixes: (_, { typed, meant, places }) =>
    [...new Set(meant)].flatMap((name) =>
      changingAll(places, () => name, `There is no ${quoted(typed)}, and ${quoted(name)} is close to it.`),
    ),
});
