import { Menu, MenuItem } from "../parts/Menu";
import { useApp } from "../store";
import { shownProgram } from "../store/shown";
import { notify } from "../store/view";
import { messageOf } from "../text";
import type { ExportKind } from "./exports";
import { takeProgram } from "./take-program";

const ITEMS: { kind: ExportKind; label: string; hint: string }[] = [
  { kind: "python", label: "Python file", hint: ".py" },
  { kind: "zip", label: "Zip with files and input", hint: ".zip" },
  { kind: "notebook", label: "Notebook", hint: ".ipynb" },
  { kind: "markdown", label: "Markdown for an answer", hint: "copy" },
];

export async function exportAs(kind: ExportKind): Promise<void> {
  try {
    const taken = await takeProgram();
    if (taken) await (await import("./exports")).EXPORTS[kind](taken);
  } catch (error) {
    notify(`The export failed. ${messageOf(error)}`);
  }
}

export function ExportMenu() {
  const ready = useApp((state) => state.phase !== "running" && Boolean(shownProgram(state)?.program));
  return (
    <Menu label="Export" disabled={!ready}>
      {ITEMS.map(({ kind, label, hint }) => (
        <MenuItem key={kind} hint={hint} onSelect={() => exportAs(kind)}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}
