import { textFromHtml } from "../../post/rich-text";
import { linkIn } from "../../session/address";
import { postAt } from "../address/address";
import { offerToFetch } from "../address/offer";
import { useApp } from "../store";
import { change } from "../store/document";
import { notify, notifyUntilChange } from "../store/view";
import { WELCOME } from "../teach/welcome";
import { startOn } from "./new-snippet";

/** A copy of a whole web page tells code from prose only in its HTML. */
export function pastedText(html: string, plain: string): string {
  return (html ? textFromHtml(html) : null) ?? plain;
}

/** The editor that a paste goes into. */
interface Target {
  selected: string;
  /** Puts text in the selection's place, and returns the whole text. */
  insert(text: string): string;
}

export function pasteInto(event: ClipboardEvent, { selected, insert }: Target): void {
  const data = event.clipboardData;
  if (!data) return;
  event.preventDefault();
  event.stopPropagation();
  const fromMonaco = data.types.includes("vscode-editor-data");
  const text = pastedText(fromMonaco ? "" : data.getData("text/html"), data.getData("text/plain"));
  const before = useApp.getState().doc.text;
  // Nobody means to paste into the middle of the welcome example.
  const overAll = selected.trim() === before.trim() || (before === WELCOME && !fromMonaco);
  if (text === "" || overAll || linkIn(text)) replaceWithPaste(text);
  else {
    void change({ text: insert(text) });
    if (postAt(text))
      notifyUntilChange("That is the address of a post.", { label: "Fetch it", run: () => offerToFetch(text) });
  }
}

export function replaceWithPaste(text: string): void {
  const fragment = linkIn(text);
  if (fragment) void import("../share/open-link").then(({ openLink }) => openLink(fragment));
  else if (text.trim() === "") notify("The clipboard holds no text. Copy some Python, then paste it here.");
  else if (!offerToFetch(text)) startOn(text);
}

export async function pasteFromClipboard(): Promise<void> {
  try {
    const [item] = await navigator.clipboard.read();
    const read = async (type: string) => (item?.types.includes(type) ? (await item.getType(type)).text() : "");
    replaceWithPaste(pastedText(await read("text/html"), await read("text/plain")));
  } catch {
    notify("The browser did not allow reading the clipboard. Press and hold in the box to paste.");
  }
}
