import { useEffect, useState } from "react";
import { useApp } from "../store";
import { openDropped } from "./open-file";
import { pastedText, replaceWithPaste } from "./paste";

/** A diff is drawn by Monaco too, but takes no text. */
function isEditable(target: EventTarget | null): boolean {
  if (!(target instanceof Element) || target.closest(".monaco-diff")) return false;
  return target.closest("input, textarea, .monaco-editor") !== null;
}

function onPaste(event: ClipboardEvent): void {
  if (isEditable(event.target) || useApp.getState().dialog || !event.clipboardData) return;
  replaceWithPaste(pastedText(event.clipboardData.getData("text/html"), event.clipboardData.getData("text/plain")));
}

/** The whole page takes a paste or a dropped file. Returns whether a file is being dragged over it. */
export function useDropAndPaste(): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    function onDragOver(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(true);
    }
    async function onDrop(event: DragEvent) {
      setDragging(false);
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      await openDropped(event.dataTransfer);
    }
    addEventListener("paste", onPaste, options);
    addEventListener("dragover", onDragOver, options);
    addEventListener("dragleave", (event) => event.relatedTarget || setDragging(false), options);
    addEventListener("drop", onDrop, options);
    return () => listening.abort();
  }, []);
  return dragging;
}
