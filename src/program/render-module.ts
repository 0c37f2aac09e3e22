import type { SetUp } from "../libraries/set-up/set-up";
import { mergedImports } from "../python/imports";
import type { ModuleShape } from "../values/shape";
import type { ProgramFile } from "./program";
import { joinStatements, Writer } from "./writer";

/** The files of a stand-in module or package. Its classes are added to `classes`. Set-ups define some of it. */
export function renderModule(
  name: string,
  shape: ModuleShape,
  classes: Map<string, string>,
  setUps: SetUp[],
): ProgramFile[] {
  const writer = new Writer((wanted) => shape.members.some(([member]) => member === wanted));
  const files: ProgramFile[] = [];
  const own = setUps.filter(({ module }) => module === name);
  for (const line of mergedImports(own.flatMap(({ imports = [] }) => imports))) writer.imports.add(line);
  const statements = own.flatMap(({ code }) => code ?? []);
  for (const [member, value] of shape.members) {
    if (own.some(({ defines }) => defines?.includes(member))) continue;
    const inner = `${name}.${member}`;
    if (value.kind === "module" || setUps.some(({ module }) => module === inner)) {
      writer.imports.add(`from . import ${member}`);
      files.push(
        ...renderModule(inner, value.kind === "module" ? value : { kind: "module", members: [] }, classes, setUps),
      );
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
