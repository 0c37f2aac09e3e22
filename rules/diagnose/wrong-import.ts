import { rewrite } from "../../src/fix/candidates";
import { type Edit, insertBelow, quoted } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { exportsOf } from "../../src/libraries/imports";
import { spell } from "../../src/python/imports";
import { statementOf } from "../../src/python/nodes";
import { field } from "../../src/python/tree";

/** A module → those below it whose members are often looked for in it. */
const BELOW = new Map([
  ["os", ["path"]],
  ["numpy", ["linalg", "random"]],
]);

export const wrongImport: ErrorRule = {
  name: "wrong-import",
  summary: "Imports the module where a function or class of the same name was imported, or looks in the module below.",
  example: "from random import random\nprint(random.randint(1, 6))",
  *propose(scene) {
    const { source, failure } = scene;
    const owner = scene.part("attribute", "object");
    const { obj, name = "" } = failure;
    if (failure.type !== "AttributeError" || !owner || !obj) return;
    if (obj.type !== "module") {
      if (obj.name !== owner.text || !exportsOf(owner.text)?.has(name)) return;
      const hider = source
        .all("import_from_statement")
        .findLast(({ text, end }) => end < owner.start && new RegExp(`import .*(\\*|\\b${obj.name}\\b)`).test(text));
      if (!hider) return;
      const reason = `${quoted(hider)} makes \`${owner.text}\` a function or class, and \`${name}\` belongs to the module.`;
      const line = `import ${owner.text}`;
      if (hider.text.endsWith(` ${line}`)) yield rewrite(hider, line, reason);
      else yield { edits: [insertBelow(source, hider, line)], title: `Added \`${line}\``, reason };
      const imports: Edit[] = [];
      yield rewrite(scene.node, spell(source, `${owner.text}.${name}`, imports), reason, imports);
      return;
    }
    for (const below of BELOW.get(obj.name ?? "") ?? []) {
      if (exportsOf(`${obj.name}.${below}`)?.has(name))
        yield rewrite(owner, `${owner.text}.${below}`, `\`${name}\` is in \`${obj.name}.${below}\`.`);
    }
    const alias = source.imports.find(({ node, target }) => target === "matplotlib" && node?.field === "alias")?.node;
    const module = alias?.text === owner.text ? field(alias.parent, "name") : undefined;
    if (module && statementOf(module).type === "import_statement")
      yield rewrite(module, "matplotlib.pyplot", `\`${name}\` is in \`matplotlib.pyplot\`.`);
  },
};
