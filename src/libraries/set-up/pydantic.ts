import { quote } from "../../python/literals";
import { calledName, nameOf, receiverOf } from "../../python/nodes";
import type { Source } from "../../python/source";
import { field, isA, type Node } from "../../python/tree";
import { Usage } from "../../python/usage";
import { EACH } from "../../python/uses";
import { mentions, outsideNames } from "./reading";
import { isRecordClass, sampleRecord } from "./records";
import type { Framework, SetUp } from "./set-up";
import { fieldsOf } from "./web/fields";
import { writeJson } from "./web/sending";

const FROM_OBJECT = ["model_validate", "parse_obj"];
const FROM_TEXT = ["model_validate_json", "parse_raw"];

/** The record class that the value is made into, and whether it has to be JSON for that. */
function consumerOf(source: Source, usage: Usage): { definition: Node; isText: boolean } | undefined {
  const spread = usage
    .all("spread-keys")
    .flatMap(({ node }) => (isA(node.parent?.parent, "call") ? node.parent.parent : []));
  const parsed = usage
    .all("argument")
    .map(({ node }) => node)
    .filter((call) => [...FROM_OBJECT, ...FROM_TEXT].includes(calledName(call)));
  return [...spread, ...parsed].flatMap((call) => {
    const definition = source.definitionOf(parsed.includes(call) ? receiverOf(call) : field(call, "function"));
    const isAlone = field(call, "arguments")?.children.length === 1;
    return isAlone && isRecordClass(source, definition)
      ? { definition, isText: FROM_TEXT.includes(calledName(call)) }
      : [];
  })[0];
}

/** pydantic's models, and dataclasses. */
export const records: Framework = {
  isUsedBy: (source) => mentions(source, "BaseModel", "dataclass", "NamedTuple"),

  familiar: { pydantic: "BaseModel field_validator model_validator ConfigDict" },

  definitions: (source) =>
    outsideNames(source).flatMap(({ name, module, reads }): SetUp[] => {
      const usage = Usage.of(source, ...reads);
      const one = consumerOf(source, usage);
      const found = one ?? consumerOf(source, usage.part(EACH));
      if (!found || module) return [];
      const fields = { ...(one && fieldsOf(usage)), ...sampleRecord(source, found.definition) };
      const value = found.isText ? quote(JSON.stringify(fields)) : writeJson(fields);
      return [
        {
          id: `record:${name}`,
          title: `Gave \`${name}\` the fields of \`${nameOf(found.definition)}\``,
          reason: `\`${name}\` is never defined. Its values are made up, to fit the types and limits that the class declares.`,
          trust: "guessed",
          code: `${name} = ${one ? value : `[${value}]`}`,
          defines: [name],
          fills: [name],
        },
      ];
    }),
};
