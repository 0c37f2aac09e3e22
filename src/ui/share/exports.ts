import type { Result } from "../../engine/result";
import { layOut, misplaced } from "../../session/export-layout";
import { exportFigures, exportMarkdown } from "../../session/export-markdown";
import { exportNotebook } from "../../session/export-notebook";
import { exportPython, needsBesides } from "../../session/export-python";
import { exportZip } from "../../session/export-zip";
import { SessionError } from "../../session/session";
import { type AppState, useApp } from "../store";
import { notify } from "../store/view";
import { count } from "../text";
import { currentSession, urlOf } from "./current-session";
import { download } from "./download";

export type ExportKind = keyof typeof EXPORTS;

function linkIfItFits(state: AppState): string | undefined {
  const session = currentSession(state);
  try {
    return session ? urlOf(session) : undefined;
  } catch (error) {
    if (error instanceof SessionError) return undefined;
    throw error;
  }
}

function warnOfMisplaced(shown: Result): void {
  const [first, ...others] = misplaced(layOut(shown));
  if (!first) return;
  const more = others.length > 0 ? `, and ${others.length} more elsewhere` : "";
  notify(`It will not run as it is: ${first}${more}. Move the file there, or change the path in the program.`);
}

export const EXPORTS = {
  python(shown: Result) {
    download(exportPython(shown));
    const needs = needsBesides(shown);
    if (needs) notify(`\`main.py\` also needs ${needs}. The zip holds it all.`);
  },
  zip(shown: Result) {
    download(exportZip(shown));
    warnOfMisplaced(shown);
  },
  notebook(shown: Result) {
    download(exportNotebook(shown));
    warnOfMisplaced(shown);
  },
  async markdown(shown: Result) {
    const link = linkIfItFits(useApp.getState());
    const text = exportMarkdown(shown, link);
    const figures = exportFigures(shown);
    const attach = figures.length > 0 ? ` It names ${count(figures.length, "figure")}, saved for you to attach.` : "";
    try {
      await navigator.clipboard.writeText(text);
      notify(`The Markdown is on your clipboard${link ? ", with a link to this session" : ""}.${attach}`);
    } catch {
      download({ name: "understudy.md", blob: new Blob([text], { type: "text/markdown" }) });
    }
    for (const figure of figures) download(figure);
  },
};
