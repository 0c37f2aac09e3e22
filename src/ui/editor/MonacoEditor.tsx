import { useEffect, useRef } from "react";
import { type AppState, useApp } from "../store";
import { typeText } from "../store/document";
import { decorationOf } from "./decorations";
import { marksOf, onGutterClick } from "./marks";
import { COMMON_OPTIONS, createModel, monaco, useMonacoTheme } from "./monaco";
import { plainSelection } from "./PlainEditor";
import { pasteInto } from "./paste";

const { GUTTER_LINE_DECORATIONS, GUTTER_LINE_NUMBERS } = monaco.editor.MouseTargetType;

/** The one replacement that turns `before` into `after`, leaving their common start and end alone. */
function editBetween(before: string, after: string): { from: number; to: number; inserted: string } {
  const [old, now] = [[...before], [...after]];
  const shorter = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === now[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === now.at(-1 - end)) end++;
  const offset = (characters: number) => old.slice(0, characters).join("").length;
  return { from: offset(start), to: offset(old.length - end), inserted: now.slice(start, now.length - end).join("") };
}

function mount(host: HTMLElement): () => void {
  const model = createModel(useApp.getState().doc.text, "python");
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
    const [inserted] = model.applyEdits([{ range, text }], true);
    editing = false;
    if (inserted) editor.setPosition(monaco.Range.getEndPosition(inserted.range));
    return model.getValue();
  }

  /** The undo history is the document's and not Monaco's, so the cursor is taken to what a step changed. */
  function showEdit(text: string): void {
    const { from, to, inserted } = editBetween(model.getValue(), text);
    replace(monaco.Range.fromPositions(model.getPositionAt(from), model.getPositionAt(to)), inserted);
    editor.revealPositionInCenterIfOutsideViewport(model.getPositionAt(from + inserted.length));
  }

  function showAnother(text: string): void {
    replace(model.getFullModelRange(), text);
    editor.setPosition({ lineNumber: 1, column: 1 });
    editor.setScrollPosition({ scrollTop: 0, scrollLeft: 0 });
  }

  function follow(state: AppState, before?: AppState): void {
    const { id, text } = state.doc;
    if (text !== before?.doc.text && text !== model.getValue()) {
      if (id === before?.doc.id) showEdit(text);
      else showAnother(text);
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

  model.onDidChangeContent(() => editing || typeText(model.getValue()));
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
    if (!editor.hasTextFocus() || !selection) return;
    pasteInto(event, { selected: model.getValueInRange(selection), insert: (text) => replace(selection, text) });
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
