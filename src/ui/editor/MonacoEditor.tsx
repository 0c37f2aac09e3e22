import { useEffect, useRef } from "react";
import { type AppState, useApp } from "../store";
import { decorationOf } from "./decorations";
import { marksOf, onGutterClick } from "./marks";
import { COMMON_OPTIONS, createModel, monaco, useMonacoTheme } from "./monaco";
import { plainSelection } from "./PlainEditor";
import { pasteInto } from "./paste";

const { GUTTER_LINE_DECORATIONS, GUTTER_LINE_NUMBERS } = monaco.editor.MouseTargetType;

function mount(host: HTMLElement): () => void {
  const model = createModel(useApp.getState().text, "python");
  const editor = monaco.editor.create(host, {
    ...COMMON_OPTIONS,
    model,
    ariaLabel: "Your snippet. Press Escape and then Tab to leave the editor.",
    lineNumbersMinChars: 4,
    lineDecorationsWidth: 22,
    padding: { top: 10, bottom: 10 },
    fixedOverflowWidgets: true,
  });
  const decorations = editor.createDecorationsCollection();
  let drawn = "";
  let editing = false;

  function replace(range: monaco.IRange, text: string): string {
    editing = true;
    editor.pushUndoStop();
    editor.executeEdits("understudy", [{ range, text, forceMoveMarkers: true }]);
    editor.pushUndoStop();
    editing = false;
    return model.getValue();
  }

  function follow(state: AppState, before?: AppState): void {
    if (state.text !== before?.text && state.text !== model.getValue()) {
      replace(model.getFullModelRange(), state.text);
      editor.setPosition({ lineNumber: 1, column: 1 });
      editor.setScrollPosition({ scrollTop: 0, scrollLeft: 0 });
      drawn = "";
    }
    const marks = marksOf(state);
    const key = JSON.stringify(marks);
    if (key === drawn) return;
    drawn = key;
    decorations.set(marks.map((mark) => decorationOf(mark, model)));
    const marked = marks.find((mark) => mark.kind === "line");
    if (marked) editor.revealLineInCenterIfOutsideViewport(marked.line);
  }

  model.onDidChangeContent(() => editing || useApp.getState().edit(model.getValue()));
  editor.onMouseDown(({ target }) => {
    const inGutter = target.type === GUTTER_LINE_DECORATIONS || target.type === GUTTER_LINE_NUMBERS;
    if (inGutter && target.position) onGutterClick(useApp.getState(), target.position.lineNumber);
  });
  // Tab indents, so Escape frees it for one press.
  editor.onKeyDown(({ keyCode }) => {
    if (keyCode === monaco.KeyCode.Tab || keyCode === monaco.KeyCode.Shift) return;
    editor.updateOptions({ tabFocusMode: keyCode === monaco.KeyCode.Escape });
  });
  editor.onDidFocusEditorText(() => editor.updateOptions({ tabFocusMode: false }));

  function onPaste(event: ClipboardEvent): void {
    const selection = editor.getSelection();
    if (editor.hasTextFocus() && selection) pasteInto(event, (text) => replace(selection, text));
  }
  addEventListener("paste", onPaste, true);

  const selection = plainSelection();
  if (selection) {
    editor.setSelection(
      monaco.Range.fromPositions(model.getPositionAt(selection[0]), model.getPositionAt(selection[1])),
    );
    editor.focus();
  }
  follow(useApp.getState());
  const unsubscribe = useApp.subscribe(follow);
  return () => {
    unsubscribe();
    removeEventListener("paste", onPaste, true);
    editor.dispose();
    model.dispose();
  };
}

export default function MonacoEditor() {
  const host = useRef<HTMLDivElement>(null);
  useMonacoTheme();
  useEffect(() => (host.current ? mount(host.current) : undefined), []);
  return <div className="monaco-host" ref={host} />;
}
