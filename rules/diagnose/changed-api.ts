import { diagnosis, miscall, misuse } from "../../src/fix/diagnosis";
import { changingAll } from "../../src/fix/proposals";
import { quoted, where } from "../../src/fix/words";
import { stringOf } from "../../src/python/nodes";
import { descendants } from "../../src/python/tree";

/** A function → the keyword that its second argument now needs. */
const NOW_BY_NAME = { drop: "axis", concat: "axis", dropna: "how", read_csv: "sep", split: "n" };

export default diagnosis({
  name: "changed-api",
  summary: "Calls a function as it has to be called today, where an older version took it another way.",
  example: "print('banana'.translate(None, 'a'))",
  recognise: (incident) =>
    misuse(incident, "frequency", "no-event-loop") ?? (miscall(incident, "surplus", "missing") && {}),
  explain(incident, { old, now }) {
    if (old && now) return `pandas no longer knows the unit ${quoted(old)}${where(incident)}. Write ${quoted(now)}.`;
    const needed = `An event loop is needed${where(incident)}, and since Python 3.14 none is made unasked.`;
    return misuse(incident, "no-event-loop") && `${needed} Use \`asyncio.run()\`.`;
  },
  *fixes(incident, { old = "", now = "" }) {
    const units = descendants(incident.node).filter(
      (one) => old && stringOf(one)?.replace(/^\d+/, "") === old.replace(/^\d+/, ""),
    );
    yield* changingAll(units, ({ text }) => text.replace(/[a-z]+/i, now), "pandas has renamed this unit of time.");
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
