import type { ModuleShape } from "../values/shape";
import type { ProgramFile } from "./program";
import { joinStatements, Writer } from "./writer";

/** The files of a stand-in module or package. Its classes are added to `classes`. */
export function renderModule(name: string, shape: ModuleShape, classes: Map<string, string>): ProgramFile[] {
  const writer = new Writer((wanted) => shape.members.some(([member]) => member === wanted));
  const files: ProgramFile[] = [];
  const statements: string[] = [];
  for (const [member, value] of shape.members) {
    if (value.kind === "module") {
      writer.imports.add(`from . import ${member}`);
      files.push(...renderModule(`${name}.${member}`, value, classes));
    } else statements.push(writer.define(member, value));
  }
  for (const [className, site] of writer.classes) classes.set(className, site);
  const parts = [
    `# A stand-in for ${name}, with only what the snippet uses.`,
    [...writer.imports].sort().join("\n"),
    joinStatements([...writer.definitions, ...statements]),
  ];
  // The program is `main.py`, and Python finds a package first.
  const isPackage = files.length > 0 || name === "main";
  const path = name.replaceAll(".", "/") + (isPackage ? "/__init__.py" : ".py");
  return [{ path, text: `${parts.filter(Boolean).join("\n\n")}\n` }, ...files];
}
