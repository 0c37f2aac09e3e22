import { pastedText, replaceWithPaste } from "../editor/paste";
import { notify } from "../store/view";
import { postAt } from "./address";

const PREFIX = "#paste?";

/**
 * It runs on someone else's page, so it can use nothing of ours. It sends the selection, or else the page's address and
 * its blocks of code.
 */
function send(app: string): void {
  const selection = getSelection();
  const holder = document.createElement("div");
  const text = String(selection ?? "");
  if (selection && text.trim()) holder.append(selection.getRangeAt(0).cloneContents());
  // biome-ignore lint/performance/useDomNodeTextContent: only the rendered text has the line breaks that markup makes
  const code = [...document.querySelectorAll("pre")].map((block) => block.innerText).join("\n\n");
  const fields: Record<string, string> = text.trim()
    ? { text, html: holder.innerHTML }
    : { text: code, page: location.href };
  open(`${app}?${new URLSearchParams(fields)}`, "_blank", "noopener");
}

export function bookmarklet(): string {
  const app = location.origin + location.pathname + PREFIX.slice(0, -1);
  return `javascript:${encodeURIComponent(`(${send})(${JSON.stringify(app)})`)}`;
}

/** Takes what the bookmarklet sent as a paste. The fragment is dropped, so that a reload does not paste it again. */
export function openBookmarked(): void {
  if (!location.hash.startsWith(PREFIX)) return;
  const sent = new URLSearchParams(location.hash.slice(PREFIX.length));
  history.replaceState(null, "", location.pathname + location.search);
  const page = sent.get("page") ?? "";
  const text = postAt(page) ? page : pastedText(sent.get("html") ?? "", sent.get("text") ?? "");
  if (text.trim()) replaceWithPaste(text);
  else notify("That page has no block of code. Select the code, and press the bookmark again.");
}
