import { diagnosis, faultOf } from "../../src/fix/diagnosis";
import { quoted, where } from "../../src/fix/words";

export default diagnosis({
  name: "missing-key",
  summary: "Starts a dictionary's entry before adding to it.",
  example: "counts = {}\nfor letter in 'aba':\n    counts[letter] += 1",
  recognise: (incident) => faultOf(incident, "key") && incident.part("subscript", "value"),
  explain(incident, holder) {
    const { repr, keys = [] } = faultOf(incident, "key") ?? {};
    const { type, repr: contents = "" } = incident.valueOf(holder) ?? {};
    const holds = type === "dict" && contents.length <= 60 ? ` It is ${quoted(contents)}.` : "";
    const key = quoted(repr ?? keys.map((one) => JSON.stringify(one)).join(", "));
    return `${quoted(holder)} has no ${type === "pandas.DataFrame" ? "column" : "key"} ${key}${where(incident)}.${holds}`;
  },
  *fixes({ node }) {
    const reason = `${quoted(node)} has no value the first time round.`;
    yield ["DICT[K] += V", "DICT[K] = DICT.get(K, 0) + V", reason];
    yield ["DICT[K].append", "DICT.setdefault(K, []).append", reason];
    yield ["DICT[K][J] = V", "DICT.setdefault(K, {})[J] = V", reason];
  },
});
