import type { Program } from "../../program/program";

const STRING_OR_COMMENT = /#[^\n]*|("""|''')(?:[^\\]|\\.)*?\1|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/gs;
const IMPORT = /\bfrom[ \t]*([\w.]+)[ \t]+import\b[ \t]*(\([^()]*\)|[^\n;]*)|\bimport[ \t]+([^\n;]+)/g;
const MODULE_FILE = /^(?:\/home\/user\/|\.\/)?(\w+)(?:\/__init__)?\.py$/;
const DOTTED_NAME = /^\w+(\.\w+)*$/;

export function topLevel(module: string): string {
  return module.split(".")[0] as string;
}

/**
 * The modules that a program may import, and the top-level ones that its own files supply, which are left out.
 * `from a import b` gives both `a` and `a.b`, since `b` may be a module.
 */
export function findImports({ program, files }: Program): { modules: string[]; supplied: Set<string> } {
  const supplied = new Set(files.flatMap(({ path }) => MODULE_FILE.exec(path)?.[1] ?? []));
  const sources = files.flatMap(({ path, text }) => (path.endsWith(".py") && text) || []);
  const modules = [...new Set([program, ...sources].flatMap(importsOf))];
  return { modules: modules.filter((module) => !supplied.has(topLevel(module))), supplied };
}

function importsOf(source: string): string[] {
  const code = source.replace(STRING_OR_COMMENT, "").replace(/\\\r?\n/g, " ");
  const names = (list: string) => list.split(",").flatMap((item) => /[\w.]+/.exec(item) ?? []);
  return [...code.matchAll(IMPORT)]
    .flatMap(([, from, members = "", plain = ""]) =>
      from ? [from, ...names(members).map((member) => `${from}.${member}`)] : names(plain),
    )
    .filter((module) => DOTTED_NAME.test(module));
}
