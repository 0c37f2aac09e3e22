import { Code } from "../parts/Code";
import { useApp } from "../store";
import { shownProgram } from "../store/shown";
import { count } from "../text";
import { CopyProgram } from "./CopyProgram";

export function ProgramTab() {
  const shown = useApp(shownProgram);
  if (!shown?.program)
    return <p className="empty">The completed program appears here: your lines, and all that was added.</p>;
  const { program, lineMap, files, stdin, argv } = shown;
  const added = program.split("\n").filter((text, index) => lineMap[index] === null && text.trim() !== "").length;
  const needs = [
    files.length > 0 && (files.length === 1 ? "file" : "files"),
    stdin && "input",
    argv.length > 0 && "arguments",
  ].filter(Boolean);
  return (
    <div className="padded stack">
      <div className="card">
        <div className="card-head">
          <code>main.py</code>
          <span className="muted push">{added > 0 ? `${count(added, "line")} added, marked +` : "nothing added"}</span>
          <CopyProgram label="Copy" className="button small" />
        </div>
        <Code code={program} lineClass={(line) => (lineMap[line - 1] === null ? "added-line" : undefined)} />
      </div>
      <p className="muted">
        This is ordinary Python: run it with <code>python main.py</code>.
        {needs.length > 0 && ` It also needs its ${needs.join(" and ")}, which the zip under Export holds.`}
      </p>
    </div>
  );
}
