import { strFromU8 } from "fflate";
import { USUAL_ALIASES } from "../libraries/imports";
import { importLine, mergedImports } from "../python/imports";
import { indent, quote } from "../python/literals";
import { encode } from "../values/formats/encode";
import { type Encoded, itemsOf, textOf } from "../values/shape";
import type { Supply } from "../values/supply";
import { idOf } from "../values/supply";
import { type Context, findSupply } from "./context";
import type { MappedProgram, ProgramFile } from "./program";
import { renderModule } from "./render-module";
import { renderReply, replyFileIn } from "./render-reply";
import { joinStatements, Writer } from "./writer";

/** What rendering needs to know of the snippet. */
export interface Layout {
  lines: string[];
  /** Lines that start inside a string, which must not be indented. */
  insideStrings: Set<number>;
  /** How many lines must stay first, for `from __future__`. */
  header: number;
  /** Every name that it reads or binds. */
  names: Set<string>;
  /** Names that it binds at its top level, which a function around it would make local. */
  assigned: Set<string>;
  /** Name → the import statement that alone binds it. */
  imported: Map<string, string>;
}

export interface Rendered extends MappedProgram {
  /** The columns by which a wrapper moved the snippet's lines. */
  shift: number;
  /** The first line after the supplied ones at the top. */
  bodyLine: number;
  /** Invented class → site. */
  classes: Map<string, string>;
  /** Supply → the Python that defines it. */
  code: Map<string, string>;
}

/** Writes the completed program. Its line map refers to the snippet. */
export function render(layout: Layout, context: Context): Rendered {
  const writer = new Writer((name, statement) => {
    const binding = Object.hasOwn(context.imports, name) ? context.imports[name] : layout.imported.get(name);
    if (binding) return binding !== statement;
    // A name that the snippet leaves to a missing import may as well be that import.
    const awaited =
      statement === importLine({ module: USUAL_ALIASES.get(name) ?? name, alias: name }) &&
      !layout.assigned.has(name) &&
      !findSupply(context, "name", name);
    return layout.names.has(name) && !awaited;
  });
  const code = new Map<string, string>();
  const top = Object.entries(context.oldNames).map(([old, now]) => {
    if (old.includes(".")) writer.imports.add(`import ${old.slice(0, old.lastIndexOf("."))}`);
    return `${old} = ${writer.reference(now)}  # an older name`;
  });
  const between = new Map<number, string[]>();
  if (context.package) top.unshift(`__package__ = ${quote(context.package)}  # lets the relative imports work`);
  const setUps = context.setUps.filter(({ module }) => module === undefined);
  for (const line of mergedImports(setUps.flatMap(({ imports = [] }) => imports))) writer.imports.add(line);
  for (const { code: lines, place } of setUps) {
    if (lines && place === undefined) top.push(lines);
    if (lines && typeof place === "number") between.set(place, [...(between.get(place) ?? []), `${lines}\n`]);
  }
  for (const supply of context.supplies) {
    const statement = defineSupply(supply, writer, context.files);
    if (statement === null) continue;
    code.set(idOf(supply), statement);
    if (supply.above) between.set(supply.above, [...(between.get(supply.above) ?? []), statement]);
    else top.push(statement);
  }
  const { open, close, shift } = wrap(layout, context, writer);
  const imports = [...new Set([...Object.values(context.imports), ...writer.imports])];
  imports.sort((a, b) => Number(a.startsWith("from")) - Number(b.startsWith("from")) || (a < b ? -1 : 1));

  const lines: string[] = [];
  const lineMap: (number | null)[] = [];
  const add = (text: string, from: number | null = null) => {
    for (const line of text.split("\n")) {
      lines.push(line);
      lineMap.push(from);
    }
  };
  const margin = " ".repeat(shift);
  for (const [i, line] of layout.lines.slice(0, layout.header).entries()) add(line, i + 1);
  for (const part of [imports.join("\n"), joinStatements([...writer.definitions, ...top])]) if (part) add(`${part}\n`);
  const bodyLine = lines.length + 1;
  for (const line of open) add(line);
  for (let n = layout.header + 1; n <= layout.lines.length; n++) {
    const line = layout.lines[n - 1] ?? "";
    for (const statement of between.get(n) ?? []) add(indent(statement, margin + (/^\s*/.exec(line)?.[0] ?? "")));
    add(line && !layout.insideStrings.has(n) ? margin + line : line, n);
  }
  for (const line of close) add(line);
  const below = ["end", "last"].flatMap((end) => setUps.filter(({ place }) => place === end));
  for (const { code: lines } of below) if (lines) add(`\n${lines}`);

  const classes = new Map(writer.classes);
  return {
    program: `${lines.join("\n")}\n`,
    lineMap,
    files: renderFiles(context, classes),
    stdin: context.stdin ?? renderInput(context),
    argv: context.supplies.flatMap((supply) => (supply.role === "arguments" ? itemsOf(supply.shape).map(textOf) : [])),
    shift,
    bodyLine,
    classes,
    code,
  };
}

function defineSupply(supply: Supply, writer: Writer, files: ProgramFile[]): string | null {
  const { role, name, shape } = supply;
  switch (role) {
    case "name":
      return writer.define(name, shape);
    case "environment": {
      // Not `setdefault`: the value of a bare call is shown as output, here and in a notebook.
      const [environ, key] = [writer.reference("os:environ"), quote(name)];
      return `if ${key} not in ${environ}:\n    ${environ}[${key}] = ${writer.expression(shape)}`;
    }
    case "reply":
      return renderReply(supply, writer, replyFileIn(files));
    case "replacement": {
      const split = name.lastIndexOf(".");
      writer.imports.add(`import ${name.slice(0, split)}`);
      return `${name} = ${writer.expression(shape, name.slice(split + 1))}  # made up: the real one is not called`;
    }
    default:
      return null;
  }
}

/** The lines above and below a fragment. */
function wrap(layout: Layout, { wrapper, supplies }: Context, writer: Writer) {
  const open: string[] = [];
  const close: string[] = [];
  const nest = (head: string, tail?: string) => {
    const margin = "    ".repeat(open.length);
    open.push(margin + head);
    if (tail) close.unshift("", margin + tail);
  };
  const base = supplies.find((supply) => supply.role === "base")?.shape;
  if (wrapper.closure) {
    const outer = writer.fresh("outer");
    const names = wrapper.closure.join(", ");
    nest(`def ${outer}(${names}):`, `${outer}(${names})`);
  }
  if (wrapper.function) {
    const given = supplies
      .filter((s) => s.role === "name" && !s.above && layout.assigned.has(s.name))
      .map((s) => s.name);
    const name = writer.fresh("snippet");
    const owner = base?.kind === "class" ? writer.fresh("Snippet") : null;
    let invocation = `${owner ? `${owner}().` : ""}${name}(${given.join(", ")})`;
    if (wrapper.async && wrapper.generator) invocation = `anext(${invocation}, None)`;
    else if (wrapper.generator) invocation = `[*${invocation}]`;
    if (wrapper.async) {
      writer.imports.add("import asyncio");
      invocation = `asyncio.run(${wrapper.generator ? `asyncio.wait_for(${invocation}, None)` : invocation})`;
    }
    const head = `${wrapper.async ? "async " : ""}def ${name}(${[...(owner ? ["self"] : []), ...given].join(", ")}):`;
    if (owner && base?.kind === "class") nest(`class ${owner}(${writer.className(base)}):`, invocation);
    nest(head, owner ? undefined : invocation);
  }
  if (wrapper.loop) nest(`for ${writer.fresh("_once")} in [1]:`);
  return { open, close, shift: open.length * 4 };
}

function renderFiles(context: Context, classes: Map<string, string>): ProgramFile[] {
  const made = context.supplies.flatMap(({ role, name, shape }) => {
    if (shape.kind === "module") return renderModule(name, shape, classes, context.setUps);
    return role === "file" && shape.kind === "encoded" ? [encodeFile(name, shape)] : [];
  });
  made.push(...context.setUps.flatMap(({ files = [] }) => files));
  const fixed = new Set(context.files.map((file) => file.path));
  return [...context.files, ...made.filter((file) => !fixed.has(file.path))];
}

function encodeFile(path: string, shape: Encoded): ProgramFile {
  const data = encode(shape);
  return typeof data === "string" ? { path, text: data } : { path, base64: btoa(strFromU8(data, true)) };
}

function renderInput({ reads, supplies }: Context): string {
  const answers = new Map(supplies.filter((s) => s.role === "input").map((s) => [s.name, [...itemsOf(s.shape)]]));
  return reads.map((name) => `${textOf(answers.get(name)?.shift())}\n`).join("");
}
