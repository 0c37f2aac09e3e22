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

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");

async function onDrop(event: DragEvent): Promise<void> {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  event.stopPropagation();
  await openDropped(event.dataTransfer);
}

/** Anywhere on the page, and from before it is drawn. */
export function takeDropsAndPastes(): void {
  addEventListener("paste", onPaste, true);
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), true);
  addEventListener("drop", onDrop, true);
}

/** Whether files are being dragged over the page. */
export function useDragging(): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener("dragover", (event) => hasFiles(event) && setDragging(true), options);
    addEventListener("dragleave", (event) => event.relatedTarget || setDragging(false), options);
    addEventListener("drop", () => setDragging(false), options);
    return () => listening.abort();
  }, []);
  return dragging;
}
