import type { Datum } from "../../post/data/datum";
import type { ValueReading } from "../../post/data/readings";
import type { Project } from "../../post/files";
import { type Context, withSupply } from "../../program/context";
import { headerLines } from "../../python/imports";
import type { Source } from "../../python/source";
import type { Parse } from "../../python/tree";
import { onWhole, type Requirement } from "../../values/constraint";
import { listed } from "../../values/describe";
import { encoded } from "../../values/kinds/content";
import { list, record, type Shape, scalar } from "../../values/shape";
import { makeSupply } from "../../values/supply";
import { linesNamed } from "./sentences";
import type { Given } from "./task";

const REAL = "The post shows it, so nothing is made up, and it is never changed to suit the code.";

export function subjectOf({ role, name }: Pick<Datum, "role" | "name">): string {
  if (role === "replacement") return "the clipboard";
  return role === "input" ? "the input" : role === "reply" ? "the reply" : `\`${name}\``;
}

/** `value` is the reading to take, where the datum is a name's value. */
export function givenData(datum: Datum, value: ValueReading | undefined, source: Source): Given {
  const supplied = (context: Context, requirement: Requirement) => {
    const spec = { role: datum.role, name: datum.name, constraints: onWhole("post", requirement) };
    return withSupply(context, makeSupply(source, spec));
  };
  return {
    rule: "post-data",
    title: `Read ${subjectOf(datum)} from the ${datum.noun} on ${linesNamed(datum.block)}`,
    reason: datum.isPart ? `${REAL} The post shows only a part of it, and that part is used.` : REAL,
    trust: "real",
    addTo(context) {
      if (datum.role === "input") return { ...context, stdin: datum.text };
      if ("text" in datum) return supplied(context, { kind: "shape", shape: contentOf(datum) });
      const { code = "", type, imports } = value ?? {};
      return supplied({ ...context, imports: { ...imports, ...context.imports } }, { kind: "code", code, type });
    },
  };
}

function contentOf({ text, sheet }: Pick<Datum & { role: "file" }, "text" | "sheet">): Shape {
  if (!sheet) return encoded("text", scalar(text));
  return encoded("xlsx", record([[sheet.name, list(sheet.rows.map((row) => list(row.map(scalar))))]]));
}

export function givenFiles({ entry, files, modules, package: name }: Project, source: Source, parse: Parse): Given {
  const all = source.code.split("\n");
  const headerOf = (lines: number[]) => {
    const code = lines.map((line) => all[line - 1]).join("\n");
    return headerLines({ code, tree: parse(code) });
  };
  const project = {
    header: headerOf(entry.lines),
    others: files.flatMap((file) => (file === entry ? [] : file.lines)),
    modules: modules.map(({ path, lines }) => ({ path, lines, header: headerOf(lines) })),
  };
  const moved = modules.some((file) => file.name === "main.py" && file.path !== file.name && !name);
  return {
    rule: "split-files",
    title: `Split the post into ${listed(files.map((file) => `\`${file.name}\``))}`,
    reason: `\`${entry.name}\` is run, as \`main.py\`, and the others lie beside it.${moved ? " The post's own `main.py` is the package `main`, which Python finds first." : ""}`,
    trust: "real",
    addTo: (context) => ({ ...context, project, package: name }),
  };
}

/** Left alone, `import main` would find the completed program itself. */
export function givenMain(source: Source): Given {
  return {
    rule: "resolve-module",
    title: "Wrote a stand-in module `main`",
    reason:
      "The post does not show its own `main`. The stand-in has only what the snippet uses, and does no real work.",
    trust: "stand-in",
    addTo: (context) => withSupply(context, makeSupply(source, { role: "module", name: "main" })),
  };
}
