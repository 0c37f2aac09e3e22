import { diagnosis, faultOf, lacking, misuse, refuses } from "../../src/fix/diagnosis";
import { calling, changing, changingAll } from "../../src/fix/proposals";
import { LAZY } from "../../src/fix/types";
import { originsOf } from "../../src/python/origins";

export default diagnosis({
  name: "not-a-list",
  summary: "Makes a list of a view, a set or an iterator that is indexed, measured or joined as if it were one.",
  example: "ages = {'Ada': 36}\nnames = ages.keys()\nprint(names[0])",
  recognise(incident) {
    const types = faultOf(incident, "operands") ? LAZY : [...LAZY, "set"];
    const isArrayOfOne = lacking(incident, "length") === "object" || faultOf(incident, "shapes");
    return (
      types.find((type) => !lacking(incident, "hash", "call") && refuses(incident, type)) ??
      (isArrayOfOne || misuse(incident, "not-a-sequence") || lacking(incident, "next"))
    );
  },
  advise: (incident) =>
    refuses(incident, ...LAZY, "set") && lacking(incident, "subscript", "length") && "Make a `list()` of it first.",
  *fixes(incident, type) {
    const { source, node } = incident;
    const reason = "This is not a list, though it can be made into one.";
    if (lacking(incident, "next"))
      return yield ["next(X, REST)", "X => iter(X)", "`next` takes an iterator, which `iter` makes."];
    if (typeof type !== "string") {
      yield ["<random.sample>(X, REST)", "X => list(X)", "Since Python 3.11, `sample` takes only a sequence."];
      return yield ["<numpy.array>($(map zip filter)(REST))", "F(list($(REST)))", reason, "upstream"];
    }
    const values = incident.mayBe(type).filter((one) => one.field !== "function");
    if (node.type === "binary_operator") yield* changingAll(values, calling("list"), reason);
    const made = values
      .slice(0, 1)
      .flatMap((one) => [...originsOf(source, one).filter(({ type }) => type !== "identifier"), one]);
    for (const origin of new Set(made)) yield changing(origin, `list(${origin.text})`, reason);
  },
});
