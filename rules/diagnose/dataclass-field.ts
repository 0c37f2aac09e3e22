import { diagnosis, faultOf, misuse } from "../../src/fix/diagnosis";
import { changing, changingAll } from "../../src/fix/proposals";
import type { Edit } from "../../src/python/edits";
import { spell } from "../../src/python/imports";
import { decoratorsOf, nameOf, statementOf } from "../../src/python/nodes";
import { contains, field, fields, isA } from "../../src/python/tree";

export default diagnosis({
  name: "dataclass-field",
  summary:
    "Declares a field of a dataclass as it has to be: with an annotation, and with a factory for a list or dict.",
  example: "from dataclasses import dataclass\n\n@dataclass\nclass Cart:\n    items: list = []",
  recognise(incident) {
    const { source } = incident;
    const owner = source.all("class_definition").find((one) => {
      const isMeant =
        faultOf(incident, "arguments")?.callee === `${nameOf(one)}.__init__` ||
        (misuse(incident, "shared-default") && contains(one.parent ?? one, incident.node));
      return isMeant && decoratorsOf(one).some(({ text }) => text.includes("dataclass"));
    });
    return owner && source.all("assignment").filter((one) => statementOf(one).parent?.parent === owner);
  },
  *fixes(incident, declared) {
    const bare = declared.filter((one) => !field(one, "type")).flatMap((one) => fields(one, "left"));
    if (incident.is("TypeError"))
      yield* changingAll(
        bare,
        ({ text }) => `${text}: object`,
        "Only a name with an annotation is a field of a dataclass.",
      );
    const shared = declared.map((one) => field(one, "right")).find((one) => isA(one, "list", "dictionary", "set"));
    if (!shared || !incident.is("ValueError")) return;
    const imports: Edit[] = [];
    const factory = shared.children.length ? `lambda: ${shared.text}` : incident.typeOf(shared);
    const text = `${spell(incident.source, "dataclasses.field", imports)}(default_factory=${factory})`;
    yield changing(shared, text, "All objects would share this one value.", imports);
  },
});
