import type { Program } from "../program/program";
import type { Download } from "./export-layout";

export function exportPython({ program }: Program): Download {
  return { name: "main.py", blob: new Blob([program], { type: "text/x-python" }) };
}

/** What the program needs that its text does not hold, as a phrase. Empty when the text is enough. */
export function needsBesides({ files, stdin, argv }: Program): string {
  const needs = [
    ...(files.length > 3 ? [`${files.length} files`] : files.map(({ path }) => `\`${path}\``)),
    ...(stdin ? ["its input"] : []),
    ...(argv.length > 0 ? ["its arguments"] : []),
  ];
  return new Intl.ListFormat("en-GB").format(needs);
}
