import { textFromHtml } from "../../post/rich-text";
import { useApp } from "../store";
import { WELCOME } from "../teach/welcome";

/** A copy of a whole web page tells code from prose only in its HTML. */
export function pastedText(html: string, plain: string): string {
  return (html ? textFromHtml(html) : null) ?? plain;
}

/** Handles a paste into an editor. `insert` puts text at the cursor and returns the editor's whole text. */
export function pasteInto(event: ClipboardEvent, insert: (text: string) => string): void {
  const data = event.clipboardData;
  if (!data) return;
  event.preventDefault();
  event.stopPropagation();
  const fromMonaco = data.types.includes("vscode-editor-data");
  const text = pastedText(fromMonaco ? "" : data.getData("text/html"), data.getData("text/plain"));
  const state = useApp.getState();
  // Nobody means to paste into the middle of the welcome example.
  if (text === "" || (state.text === WELCOME && !fromMonaco)) replaceWithPaste(text);
  else state.pasted(insert(text));
}

export function replaceWithPaste(text: string): void {
  const { notify, pasted } = useApp.getState();
  if (text.trim() === "") notify("The clipboard holds no text. Copy some Python, then paste it here.");
  else pasted(text);
}

export async function pasteFromClipboard(): Promise<void> {
  try {
    const [item] = await navigator.clipboard.read();
    const read = async (type: string) => (item?.types.includes(type) ? (await item.getType(type)).text() : "");
    replaceWithPaste(pastedText(await read("text/html"), await read("text/plain")));
  } catch {
    useApp.getState().notify("The browser did not allow reading the clipboard. Press and hold in the box to paste.");
  }
}
