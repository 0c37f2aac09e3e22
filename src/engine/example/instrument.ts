import type { Context } from "../../program/context";
import { layoutOf } from "../../program/layout";
import type { Program } from "../../program/program";
import type { Rendered } from "../../program/render";
import { renderProject } from "../../program/render-project";
import { applyEdits, type Edit } from "../../python/edits";
import type { Source } from "../../python/source";
import type { Node } from "../../python/tree";

/** Edits that make each node the last argument of a call, given up to that argument: "watch(3". Nodes may hold one another. */
export function passing(hooks: [node: Node, call: string][]): Edit[] {
  const inserts = new Map<number, string>();
  const outerFirst = hooks.toSorted(([a], [b]) => a.start - b.start || b.end - a.end);
  for (const [{ end }] of outerFirst) inserts.set(end, `${inserts.get(end) ?? ""})))`);

  for (const [{ start }, call] of outerFirst) inserts.set(start, `${inserts.get(start) ?? ""}(${call}, (`);
  return [...inserts].map(([at, text]) => ({ start: at, end: at, text }));
}

/** The supplied lines at the top of a program, and the rest. */
export function headAndBody({ program, bodyLine }: Rendered): [head: string, body: string] {
  const lines = program.split("\n");
  return [lines.slice(0, bodyLine - 1).join("\n"), lines.slice(bodyLine - 1).join("\n")];
}

/** Renders the completed program with edits in the snippet's own lines. They must keep the number of lines. */
export function editedRenderer(source: Source, context: Context): (edits: Edit[]) => Rendered {
  const layout = layoutOf(source);
  return (edits) =>
    renderProject(
      { ...layout, lines: applyEdits(source.code, edits).split("\n").slice(0, layout.lines.length) },
      context,
    );
}

/** A program that calls `main` of one of our Python files, in the completed program's place and with its files. */
export function harnessed({ program, files, stdin, argv }: Program, harness: string, job: object): Program {
  const ours = [
    { path: "_harness.py", text: harness },
    { path: "_harness_job.json", text: JSON.stringify(job) },
    // Never imported: it tells the runner which packages to load.
    { path: "_harness_program.py", text: program },
  ];
  return { program: "import _harness\n_harness.main()\n", files: [...files, ...ours], stdin, argv };
}
