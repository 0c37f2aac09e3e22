import { movedTo, placed } from "../../own-files/fit";
import { baseName } from "../../post/file-names";
import type { OwnFile } from "../../program/program";
import { toBase64 } from "../../session/bytes";
import type { UserDocument } from "../../session/document";
import { MAX_DATA_BYTES } from "../../session/large-files";
import { type AppState, useApp } from "../store";
import { amend, pin } from "../store/document";
import { isStale } from "../store/shown";

/** Throws an error whose message is fit to show. */
export async function readDataFile(file: File): Promise<OwnFile> {
  if (file.size > MAX_DATA_BYTES) {
    const megabytes = Math.ceil(file.size / 1024 / 1024).toLocaleString("en");
    throw new Error(`\`${file.name}\` is ${megabytes} MB, and the limit for a data file is 50 MB.`);
  }
  const named = { path: file.name, droppedAs: file.name };
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    if (!text.includes("\0")) return { ...named, text };
  } catch {
    // Not UTF-8, so the snippet gets the bytes as they are.
  }
  return { ...named, base64: toBase64(bytes) };
}

/** The pinned files once `added` have come, each in the place of any other with its path, and `removed` have gone. */
function filesWith(added: OwnFile[], removed: OwnFile[] = []): OwnFile[] {
  const isDisplaced = (old: OwnFile) =>
    added.some(({ path, isReply }) => path === old.path || (isReply && old.isReply));
  const kept = useApp.getState().doc.pins.files.filter((old) => !removed.includes(old) && !isDisplaced(old));
  return [...kept, ...added];
}

/** Pins the file at a path, or with null, as the reply from every address. */
export function pinFileAs(file: OwnFile, path: string | null): void {
  pin({ files: filesWith([movedTo(file, path)], [file]) });
}

/** The file of this name that the snippet has already: the user's, a made-up one or a stand-in module. */
export function namesake(name: string): OwnFile | undefined {
  const { doc, result } = useApp.getState();
  const files: OwnFile[] = [...doc.pins.files, ...(result?.files ?? [])];
  return files.find(({ path, droppedAs, isPasted }) => !isPasted && (droppedAs === name || baseName(path) === name));
}

/** Pins dropped files, each where the snippet will read it, if that is clear. */
export function addDataFiles(files: OwnFile[]): void {
  const named = files.flatMap((file) => {
    const old = namesake(file.path);
    return old ? [movedTo(file, old.isReply ? null : old.path)] : [];
  });
  const madeUp = useApp.getState().result?.fileReport?.madeUp ?? [];
  const open = madeUp.filter(({ path }) => !named.some((file) => file.path === path));
  const others = files.filter(({ path }) => !namesake(path));
  pin({ files: filesWith([...named, ...placed(others, open)]) });
}

/** Placing files again could go on for ever, with code that makes up a new name on each run. */
const alreadyPlaced = new WeakSet<UserDocument>();

/** A file that came before its code, or that the code has stopped reading, goes to the made-up one that it fits. */
export function placeUnreadFiles(state: AppState, before: AppState): void {
  const { doc, result, phase, recorded } = state;
  const finished = result !== before.result && (phase === "done" || phase === "provisional");
  if (!finished || !result?.fileReport || recorded || isStale(state) || doc === state.sent || alreadyPlaced.has(doc))
    return;
  const { unread, madeUp } = result.fileReport;
  const loose = doc.pins.files.filter(({ path, droppedAs }) => droppedAs && unread.includes(path));
  const moved = placed(loose, madeUp);
  if (moved.every((file) => loose.includes(file))) return;
  // After the other listeners, so that they see this result first.
  queueMicrotask(() => alreadyPlaced.add(amend({ pins: { ...doc.pins, files: filesWith(moved, loose) } })));
}
