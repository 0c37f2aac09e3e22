import type { Program } from "../program/program";
import type { Download } from "./export-layout";

export function exportPython({ program }: Program): Download {
  return { name: "main.py", blob: new Blob([program], { type: "text/x-python" }) };
}

/** Whether the program needs more than a .py file holds, so that the zip is the better choice. */
export function needsMoreThanPython({ files, stdin, argv }: Program): boolean {
  return files.length > 0 || stdin !== "" || argv.length > 0;
}
