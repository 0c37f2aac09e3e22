import type { Rule } from "../../src/engine/rule";
import { isKnownModule, isStandard, modulesExporting } from "../../src/libraries/imports";
import { importLine } from "../../src/python/imports";
import { importOptions } from "./import-options";
import { missingName } from "./missing-name";

export const addImport: Rule = {
  name: "add-import",
  summary:
    "Imports a missing module, alias or exported name. Where several fit, such as the module `datetime` and its class, the uses decide.",
  example: "print(datetime.strptime('2024-03-15', '%Y-%m-%d').weekday())",
  *propose(situation) {
    const { source, context, fault, incident } = situation;
    const patch = (name: string, statement: string, reason: string) => ({
      context: { ...context, imports: { ...context.imports, [name]: statement } },
      title: `Added \`${statement}\``,
      reason,
      trust: "real" as const,
      subject: `name:${name}`,
      fills: true,
    });
    const name = missingName(situation);
    const starred = source.imports.some(({ node, module }) => !node && !isKnownModule(module));
    // A value that the user edited in place still calls what we had imported for it.
    const isCalledInPin = context.supplies.some(
      ({ shape }) => shape.kind === "code" && shape.code.includes(`${name}(`),
    );
    for (const module of name && isCalledInPin && !incident.isPlaced ? modulesExporting(name).slice(0, 1) : [])
      yield patch(name ?? "", importLine({ module, member: name }), `Your value calls \`${name}\`.`);
    for (const { statement, module, certain } of name ? importOptions(source, name) : []) {
      // A name is likelier to come from an unknown `import *` than from a far corner of the standard library.
      if (starred && !certain && /^[A-Z]/.test(name ?? "")) continue;
      const origin = isStandard(module) ? "the standard library" : `the package \`${module.split(".")[0]}\``;
      yield patch(
        name ?? "",
        statement,
        `\`${name}\` is never defined, and the way it is used matches \`${module}\` in ${origin}.`,
      );
    }
    if (fault.kind !== "attribute" || fault.owner.type !== "module") return;
    const submodule = `${fault.owner.name}.${fault.name}`;
    const package_ = submodule.split(".")[0] ?? "";
    const { node } = incident;
    if (
      (fault.isSubmodule || isKnownModule(submodule)) &&
      source.qualified(node).startsWith(package_) &&
      node.text.startsWith(`${package_}.`)
    ) {
      yield patch(
        submodule,
        `import ${submodule}`,
        `Importing \`${fault.owner.name}\` does not load its submodule \`${fault.name}\`.`,
      );
    }
  },
};
