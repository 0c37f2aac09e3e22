import type { Result } from "../../engine/result";
import { exportMarkdown } from "../../session/export-markdown";
import { exportNotebook } from "../../session/export-notebook";
import { exportPython, needsMoreThanPython } from "../../session/export-python";
import { exportZip } from "../../session/export-zip";
import { encodeSessionFile, SESSION_FILE_NAME } from "../../session/file";
import { SessionError } from "../../session/session";
import { type AppState, useApp } from "../store";
import { notify } from "../store/view";
import { currentSession, urlOf } from "./current-session";
import { download } from "./download";

export type ExportKind = keyof typeof EXPORTS;

export function downloadSession(state: AppState): void {
  const session = currentSession(state);
  if (session) download({ name: SESSION_FILE_NAME, blob: new Blob([encodeSessionFile(session)]) });
}

function linkIfItFits(state: AppState): string | undefined {
  const session = currentSession(state);
  try {
    return session ? urlOf(session) : undefined;
  } catch (error) {
    if (error instanceof SessionError) return undefined;
    throw error;
  }
}

const EXPORTS = {
  python(shown: Result) {
    download(exportPython(shown));
    if (needsMoreThanPython(shown)) notify("`main.py` also needs files, input or arguments. The zip holds them all.");
  },
  zip: (shown: Result) => download(exportZip(shown)),
  notebook: (shown: Result) => download(exportNotebook(shown)),
  async markdown(shown: Result, state: AppState) {
    const text = exportMarkdown(shown, linkIfItFits(state));
    try {
      await navigator.clipboard.writeText(text);
      notify("The Markdown is on your clipboard, with a link to this session.");
    } catch {
      download({ name: "understudy.md", blob: new Blob([text], { type: "text/markdown" }) });
    }
  },
};

export async function exportShown(kind: ExportKind): Promise<void> {
  const state = useApp.getState();
  if (state.result) await EXPORTS[kind]({ ...state.result, ...state.alternative }, state);
}
