import { useEffect } from "react";
import { chooseFileToOpen } from "../editor/open-file";
import { useApp } from "../store";
import { redo, undo } from "../store/document";
import { run } from "../store/run";
import { move } from "../store/view";

export const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl+";

/** Outside dialogs, only Monaco's Find box and text that waits for Enter are no part of the document. */
function editsDocument({ target }: Event): boolean {
  return (
    !useApp.getState().dialog && !(target instanceof Element && target.closest(".find-widget, [data-unentered=true]"))
  );
}

/** A layout without Latin letters still has its shortcuts on the keys of Z and Y. */
const letterOf = ({ key, code }: KeyboardEvent) => (key > "~" ? code.slice(-1) : key).toLowerCase();

function onKeyDown(event: KeyboardEvent): void {
  if (useApp.getState().dialog) return;
  const modified = (event.ctrlKey || event.metaKey) && !event.altKey;
  const onPage = event.target === document.body && !event.ctrlKey && !event.metaKey && !event.altKey;
  const letter = modified ? letterOf(event) : "";
  // A field with a form of its own, such as the description of the input, takes Ctrl+Enter to submit it.
  const form = event.target instanceof Element ? event.target.closest("form") : null;

  if (modified && event.key === "Enter") form ? form.requestSubmit() : void run();
  else if (letter === "o") chooseFileToOpen();
  else if (letter === "z" && editsDocument(event)) event.shiftKey ? redo() : undo();
  else if (letter === "y" && event.ctrlKey && editsDocument(event)) redo();
  else if (onPage && event.key === "ArrowLeft") move(-1);
  else if (onPage && event.key === "ArrowRight") move(1);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/** Undo from the browser's menu, or from a gesture on a phone. */
function onBeforeInput(event: InputEvent): void {
  if (!event.inputType.startsWith("history") || !editsDocument(event)) return;
  event.preventDefault();
  if (event.inputType === "historyUndo") undo();
  else redo();
}

export function useShortcuts(): void {
  useEffect(() => {
    const listening = new AbortController();
    // Capturing puts these ahead of Monaco's own keys.
    const options = { signal: listening.signal, capture: true };
    addEventListener("keydown", onKeyDown, options);
    addEventListener("beforeinput", onBeforeInput, options);
    return () => listening.abort();
  }, []);
}
