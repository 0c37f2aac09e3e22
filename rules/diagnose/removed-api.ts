import type { Incident } from "../../src/engine/incident";
import { diagnosis, miscall, misuse } from "../../src/fix/diagnosis";
import { changingAll, type Proposal } from "../../src/fix/proposals";
import { quoted, where } from "../../src/fix/words";
import { type Removal, removalBehind, removedKeyword } from "../../src/libraries/removed";
import { argumentsOf, calledName, keywordsOf, lastName, stringOf } from "../../src/python/nodes";
import { descendants } from "../../src/python/tree";

/** A function → the keyword that its second argument now needs. */
const NOW_BY_NAME = { drop: "axis", concat: "axis", dropna: "how", read_csv: "sep", split: "n" };

/** A rewrite for each unit of time that pandas now spells in another way. */
function frequencies({ node }: Incident, old: string, now: string): Proposal[] {
  const units = descendants(node).filter((one) => one.type === "string" && stringOf(one) === old);
  return changingAll(units, ({ text }) => text.replace(old, now), "pandas has renamed this unit of time.");
}

function removalOf(incident: Incident): [name: string, gone: Removal | undefined] {
  const { fault, node } = incident;
  const lacked = removalBehind(fault);
  // Only a text encoding can be left out. `hex` and its like change the value.
  const codec = lastName(node) === "decode" && node.parent && stringOf(argumentsOf(node.parent)[0]);
  if (lacked) return [lacked.name, codec === "hex" || codec === "base64" ? undefined : lacked.gone];
  const keywords =
    incident.is("TypeError", "AttributeError") && node.type === "call" ? [...keywordsOf(node).keys()] : [];
  const old = keywords.find((one) => incident.complainsOf(one) && removedKeyword(calledName(node), one));
  return [`${old}=`, removedKeyword(calledName(node), old ?? "")];
}

export default diagnosis({
  name: "removed-api",
  summary: "Writes a method, attribute or argument that Python or a library has dropped in the form that replaced it.",
  example: "ages = {'Ada': 36}\nif ages.has_key('Ada'):\n    print('known')",
  recognise(incident) {
    const [name, gone] = removalOf(incident);
    if (gone) return { name, gone, story: `was removed ${gone.when}. Use ${gone.advice}.` };
    return (miscall(incident, "surplus", "missing") || misuse(incident, "frequency", "no-event-loop")) && {};
  },
  explain(incident, { name, story }) {
    const { old, now } = misuse(incident, "frequency") ?? {};
    if (old && now) return `pandas no longer knows the unit ${quoted(old)}${where(incident)}. Write ${quoted(now)}.`;
    if (misuse(incident, "no-event-loop"))
      return `An event loop is needed${where(incident)}, and since Python 3.14 none is made unasked. Use \`asyncio.run()\`.`;
    return name && `${quoted(name)}${where(incident)} ${story}`;
  },
  *fixes(incident, { name, gone, story }) {
    for (const [from, to] of gone?.rewrites ?? []) yield [from, to, `${quoted(name ?? "")} ${story}`];
    const { old, now } = misuse(incident, "frequency") ?? {};
    if (old && now) yield* frequencies(incident, old, now);
    if (misuse(incident, "no-event-loop")) {
      const why = "Since Python 3.14, asking for the event loop no longer makes one.";
      yield ["L = A.get_event_loop()", "L = A.new_event_loop()\nA.set_event_loop(L)", why];
      yield ["A.get_event_loop()", "A.new_event_loop()", why];
    }
    if (!miscall(incident, "surplus", "missing")) return;
    for (const [callee, keyword] of Object.entries(NOW_BY_NAME))
      yield [
        `X.${callee}(A, B, REST)`,
        `X.${callee}(A, ${keyword}=B, REST)`,
        `\`${callee}\` now takes this only by name.`,
      ];
    yield ["X.pivot(A, B, C)", "X.pivot(index=A, columns=B, values=C)", "`pivot` now takes these only by name."];
    yield ["X.pivot(A, B)", "X.pivot(index=A, columns=B)", "`pivot` now takes these only by name."];
    yield ["X.bar(left=A, REST)", "X.bar(x=A, REST)", "`left` is now called `x`."];
    yield ["X.translate(None, A)", 'X.translate(str.maketrans("", "", A))', "This is how Python 2 was called."];
    yield ["<yaml.$(load load_all)>(X)", "<yaml.safe_$>(X)", "PyYAML now has to be told how much to trust a file."];
  },
});
