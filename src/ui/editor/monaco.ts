import * as monaco from "monaco-editor/editor";
import EditorWorker from "monaco-editor/editor/editor.worker?worker";
import "monaco-editor/features/bracketMatching/register";
import "monaco-editor/features/codicon/register";
import "monaco-editor/features/comment/register";
import "monaco-editor/features/diffEditor/register";
import "monaco-editor/features/find/register";
import "monaco-editor/features/hover/register";
import "monaco-editor/features/linesOperations/register";
import "monaco-editor/features/wordOperations/register";
import "monaco-editor/languages/definitions/python/register";
import { useLayoutEffect } from "react";
import { useDark } from "../shell/theme";

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };

// These follow styles/base.css; Monaco takes no CSS variables.
const PALETTES = {
  light: {
    base: "vs",
    paper: "#ffffff",
    ink: "#1c1c22",
    muted: "#62626f",
    keyword: "#0b53c4",
    string: "#8f4700",
    added: "#f0ebfe",
    removed: "#fdeeee",
  },
  dark: {
    base: "vs-dark",
    paper: "#1b1b21",
    ink: "#ececf1",
    muted: "#a3a3b2",
    keyword: "#86b7ff",
    string: "#f0b879",
    added: "#2c2547",
    removed: "#3a2226",
  },
} as const;

for (const [name, palette] of Object.entries(PALETTES)) {
  monaco.editor.defineTheme(name, {
    base: palette.base,
    inherit: false,
    rules: [
      { token: "", foreground: palette.ink },
      { token: "keyword", foreground: palette.keyword },
      { token: "string", foreground: palette.string },
      { token: "comment", foreground: palette.muted },
    ],
    colors: {
      "editor.background": palette.paper,
      "editor.foreground": palette.ink,
      "editorLineNumber.foreground": palette.muted,
      "editorLineNumber.dimmedForeground": palette.muted,
      "editorLineNumber.activeForeground": palette.ink,
      // Bracket pairs are coloured whatever the options say.
      ...Object.fromEntries([1, 2, 3].map((depth) => [`editorBracketHighlight.foreground${depth}`, palette.ink])),
      "diffEditorGutter.insertedLineBackground": palette.added,
      "diffEditorGutter.removedLineBackground": palette.removed,
      "diffEditor.insertedLineBackground": palette.added,
      "diffEditor.removedLineBackground": palette.removed,
      "diffEditor.insertedTextBackground": "#00000000",
      "diffEditor.removedTextBackground": "#00000000",
    },
  });
}

const FONT = '"JetBrains Mono Variable", ui-monospace, monospace';
void document.fonts.load(`13px ${FONT}`).then(monaco.editor.remeasureFonts, () => {});

export const COMMON_OPTIONS = {
  automaticLayout: true,
  fontFamily: FONT,
  fontSize: 13,
  lineHeight: 23,
  minimap: { enabled: false },
  scrollBeyondLastLine: false,
  renderLineHighlight: "none",
  overviewRulerLanes: 0,
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  folding: false,
  glyphMargin: false,
  guides: { indentation: false },
  unusualLineTerminators: "off",
  scrollbar: {
    useShadows: false,
    verticalScrollbarSize: 10,
    horizontalScrollbarSize: 8,
    alwaysConsumeMouseWheel: false,
  },
} satisfies monaco.editor.IEditorOptions;

export function createModel(text: string, language: string): monaco.editor.ITextModel {
  const model = monaco.editor.createModel(text, language);
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  return model;
}

export function useMonacoTheme(): void {
  const dark = useDark();
  useLayoutEffect(() => monaco.editor.setTheme(dark ? "dark" : "light"), [dark]);
}

export { monaco };
