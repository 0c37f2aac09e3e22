import { classNamed } from "../../src/fix/definitions";
import { diagnosis, misuse } from "../../src/fix/diagnosis";
import { nearNames } from "../../src/fix/names";
import { changingAll } from "../../src/fix/proposals";
import { quoted, where } from "../../src/fix/words";
import { nameOf } from "../../src/python/nodes";
import { methodsOf } from "../../src/python/source";
import { field } from "../../src/python/tree";

export default diagnosis({
  name: "abstract-method",
  summary: "Finds the abstract method that a class has left out, or has defined under a near name.",
  example:
    "from abc import ABC, abstractmethod\n\nclass Shape(ABC):\n    @abstractmethod\n    def area(self): ...\n\nclass Dot(Shape):\n    def Area(self):\n        return 0\n\nDot()",
  recognise: (incident) => misuse(incident, "abstract"),
  explain: (incident, { type = "", name = "" }) =>
    `No ${quoted(type)} can be made${where(incident)} until the class defines ${quoted(name)}.`,
  fixes({ source }, { type, name = "" }) {
    const owner = classNamed(source, type);
    const near = (owner ? methodsOf(owner) : []).find((one) => nearNames(name, [nameOf(one)]).length);
    return changingAll(
      [field(near, "name")],
      () => name,
      `The parent asks for \`${name}\`, and \`${nameOf(near)}\` is close to it.`,
    );
  },
});
