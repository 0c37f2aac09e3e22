import { definitionNamed, takesSelf } from "../../src/fix/definitions";
import { diagnosis, faultOf, miscall } from "../../src/fix/diagnosis";
import { reindent } from "../../src/fix/edit";
import { editing } from "../../src/fix/proposals";
import { replace } from "../../src/python/edits";
import { nameOf } from "../../src/python/nodes";
import { isMethod } from "../../src/python/source";
import { ancestor, field } from "../../src/python/tree";

export default diagnosis({
  name: "misplaced-method",
  summary: "Puts a method back in its class, where its indentation or a `def` in place of `class` left it outside.",
  example: "class Dog:\n    def sit(self):\n        pass\n\ndef bark(self):\n    print('Woof')\n\nDog().bark()",
  recognise(incident) {
    const { source } = incident;
    const { name = "__init__", owner } = faultOf(incident, "attribute") ?? {};
    const classes = owner?.classes ?? [miscall(incident, "surplus")?.callee];
    const stray = source
      .all("function_definition")
      .find((one) => nameOf(one) === name && takesSelf(one) && !isMethod(one));
    const home = classes.map((one) => definitionNamed(source, one)).find(Boolean);
    return stray && classes[0] && { stray, home: home ?? ancestor(stray, "function_definition") };
  },
  explain: (_, { stray }) =>
    `\`${nameOf(stray)}\`, on line ${stray.line}, is not directly inside a class, so it is no method.`,
  *fixes(_, { stray, home }) {
    const [keyword, margin] = [home?.tokens[0], field(home, "body")?.children[0]?.column];
    if (!home || !keyword || margin === undefined || stray.start < home.start) return;
    const reason = `Its indentation puts it outside the body of \`${nameOf(home)}\`, so it is no method.`;
    if (keyword.type === "class")
      yield editing(
        `Lined \`${nameOf(stray)}\` up with the class's methods`,
        reason,
        reindent(stray, margin - stray.column),
      );
    else if (!takesSelf(home))
      yield editing(
        `Made \`${nameOf(home)}\` a class`,
        "It holds methods, but `def` makes it a function.",
        replace(keyword, "class"),
      );
  },
});
