import { useEffect, useRef, useState } from "react";
import { COMMON_OPTIONS, createModel, monaco, useMonacoTheme } from "../editor/monaco";
import type { Change } from "./changes";
import { PlainDiff } from "./PlainDiff";

const MOST_HEIGHT = 400;

function mount(host: HTMLElement, change: Change, onHeight: (height: number) => void): () => void {
  const editor = monaco.editor.createDiffEditor(host, {
    ...COMMON_OPTIONS,
    readOnly: true,
    compactMode: true,
    renderSideBySide: false,
    renderOverviewRuler: false,
    renderGutterMenu: false,
    renderMarginRevertIcon: false,
    ignoreTrimWhitespace: false,
    lineNumbers: "off",
    lineDecorationsWidth: 30,
    matchBrackets: "never",
    tabFocusMode: true,
    hideUnchangedRegions: { enabled: true, contextLineCount: 2, minimumLineCount: 3 },
  });
  const original = createModel(change.before.replace(/\n$/, ""), change.language);
  const modified = createModel(change.after.replace(/\n$/, ""), change.language);
  const view = editor.createViewModel({ original, modified });
  editor.setModel(view);

  let mounted = true;
  const shown = editor.getModifiedEditor();
  const resize = () => mounted && onHeight(Math.min(MOST_HEIGHT, shown.getContentHeight()));
  const diffed = view.waitForDiff().then(() => {
    // Any sooner, and the diff editor's own options would wipe these out.
    editor.getOriginalEditor().updateOptions({ ariaLabel: `${change.label} before` });
    shown.updateOptions({ ariaLabel: `${change.label} after` });
    resize();
    shown.onDidContentSizeChange(resize);
  });
  return () => {
    mounted = false;
    // Monaco throws if its models go while the worker is still comparing them.
    void diffed.finally(() => {
      editor.setModel(null);
      for (const part of [editor, view, original, modified]) part.dispose();
    });
  };
}

export default function MonacoDiff({ change }: { change: Change }) {
  const host = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
  useMonacoTheme();
  useEffect(() => (host.current ? mount(host.current, change, setHeight) : undefined), [change]);
  return (
    <>
      {height === 0 && <PlainDiff change={change} />}
      <div className="monaco-diff" ref={host} style={{ height }} inert={height === 0} />
    </>
  );
}
