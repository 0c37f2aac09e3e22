import { NO_PINS, type Pins } from "../../engine/result";
import { hasPins, withUnixLineEnds } from "../../session/document";
import { useApp } from "../store";
import { change, load } from "../store/document";
import { keepingMarks } from "../store/sent-pins";
import { notifyUntilChange } from "../store/view";
import { WELCOME } from "../teach/welcome";

/** The user's files that are meant for the next snippet: those that it names, and dropped ones that are not in use. */
function filesFor(text: string): Pins["files"] {
  const { doc, result } = useApp.getState();
  const isInUse = (path: string) =>
    doc.text !== WELCOME && (result?.fileReport ? !result.fileReport.unread.includes(path) : doc.text.includes(path));
  return doc.pins.files.filter(({ path, droppedAs }) => text.includes(path) || (droppedAs && !isInUse(path)));
}

/** A paste or a file takes the whole text's place. It starts without the old pins, which one click brings over. */
export function startOn(pasted: string): void {
  const text = withUnixLineEnds(pasted);
  const { doc, ran } = useApp.getState();
  const awaited = doc.text.trim() === "" && ran.text.trim() === "" && hasPins(doc.pins);
  if (awaited || text === doc.text || text === ran.text) return void change({ text });

  // A student pastes their answer from another editor.
  if (doc.exercise) {
    load(text, { ...doc, pins: { ...doc.pins, skip: [] } });
    return;
  }

  const files = filesFor(text);
  load(text, { strict: doc.strict, pins: keepingMarks(doc.pins, { ...NO_PINS, files }) });
  const pins = { ...doc.pins, skip: [] };
  if (!hasPins({ ...pins, files: pins.files.filter((file) => !files.includes(file)) })) return;
  notifyUntilChange("Your pins stayed with the last snippet, which is in Past sessions.", {
    label: "Use them here too",
    run: () => void change({ pins }),
  });
}
