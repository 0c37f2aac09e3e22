import { useEffect } from "react";
import { chooseFileToOpen } from "../editor/open-file";
import { useApp } from "../store";

export const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl+";

function onKeyDown(event: KeyboardEvent): void {
  const state = useApp.getState();
  if (state.dialog) return;
  const modified = event.ctrlKey || event.metaKey;
  const onPage = event.target === document.body && !modified && !event.altKey;
  // A field with a form of its own, such as the Input tab, takes Ctrl+Enter to mean "use this and run".
  const form = event.target instanceof Element ? event.target.closest("form") : null;

  if (modified && event.key === "Enter") form ? form.requestSubmit() : void state.run();
  else if (modified && event.key === "o") chooseFileToOpen();
  else if (onPage && event.key === "ArrowLeft") state.move(-1);
  else if (onPage && event.key === "ArrowRight") state.move(1);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

export function useShortcuts(): void {
  useEffect(() => {
    // Capturing puts these ahead of Monaco's own keys.
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, []);
}
