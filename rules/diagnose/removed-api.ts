import type { Incident } from "../../src/engine/incident";
import { diagnosis } from "../../src/fix/diagnosis";
import type { Rewrite } from "../../src/fix/rewrites";
import { quoted, where } from "../../src/fix/words";
import { type Removal, removalBehind, removedKeyword } from "../../src/libraries/removed";
import { argumentsOf, calledName, keywordsOf, lastName, stringOf } from "../../src/python/nodes";

function removalOf(incident: Incident): { name: string; gone: Removal } | undefined {
  const { fault, node } = incident;
  const codec = lastName(node) === "decode" && node.parent && stringOf(argumentsOf(node.parent)[0]);
  // Only a text encoding can be left out. `hex` and its like change the value.
  if (codec === "hex" || codec === "base64") return undefined;
  const keywords =
    incident.is("TypeError", "AttributeError") && node.type === "call" ? [...keywordsOf(node).keys()] : [];
  for (const keyword of keywords.filter((one) => incident.complainsOf(one))) {
    const gone = removedKeyword(calledName(node), keyword);
    if (gone) return { name: `${keyword}=`, gone };
  }
  return removalBehind(fault);
}

const storyOf = ({ when, advice }: Removal) => `was removed ${when}. Use ${advice}.`;

export default diagnosis({
  name: "removed-api",
  summary: "Writes a method, attribute or argument that Python or a library has dropped in the form that replaced it.",
  example: "ages = {'Ada': 36}\nif ages.has_key('Ada'):\n    print('known')",
  recognise: removalOf,
  explain: (incident, { name, gone }) => `${quoted(name)}${where(incident)} ${storyOf(gone)}`,
  fixes: (_, { name, gone }) =>
    gone.rewrites.map(([from, to]): Rewrite => [from, to, `${quoted(name)} ${storyOf(gone)}`]),
});
