import type { ProgramFile } from "../../program/program";
import { pickFile } from "../parts/pick-file";
import { useApp } from "../store";
import { pin } from "../store/document";
import { notify } from "../store/view";
import { messageOf } from "../text";
import { startOn } from "./new-snippet";
import { sizeRefusal } from "./size-limit";

const CODE_FILE = /\.(pyw?|txt|md|markdown|ipynb)$|^[^.]+$/i;
const MOST_READ = 64 * 1024 * 1024;

async function readWithinLimit(file: File): Promise<Uint8Array> {
  const refusal = sizeRefusal(file.size, `\`${file.name}\``);
  if (refusal) throw new Error(refusal);
  return new Uint8Array(await file.arrayBuffer());
}

async function reporting(use: () => Promise<void>): Promise<void> {
  try {
    await use();
  } catch (error) {
    notify(messageOf(error));
  }
}

function asProgramFile(path: string, bytes: Uint8Array): ProgramFile {
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    if (!text.includes("\0")) return { path, text };
  } catch {
    // Not UTF-8, so the snippet gets the bytes as they are.
  }
  return { path, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

export function pinFile(file: ProgramFile): void {
  const { pins } = useApp.getState().doc;
  pin({ files: [...pins.files.filter(({ path }) => path !== file.path), file] });
}

/** Gives the snippet a real file to read at `path`. */
export function openAsData(file: File, path = file.name): Promise<void> {
  return reporting(async () => {
    pinFile(asProgramFile(path, await readWithinLimit(file)));
    useApp.setState({ resultTab: "files" });
  });
}

async function openAsSnippet(file: File): Promise<void> {
  const { decodeFile } = await import("../../post/decode");
  // `decodeFile` has the limits; the slice only spares reading all of a huge file to be told so.
  const bytes = await file.slice(0, MOST_READ).arrayBuffer();
  startOn(decodeFile(file.name, new Uint8Array(bytes)));
}

/** A file that the snippet asks for by name is its data, as is anything that does not look like code. */
export function openFile(file: File): Promise<void> {
  return reporting(async () => {
    const { isSessionFile, readSessionFile } = await import("../../session/file");
    if (isSessionFile(file.name)) {
      const { openSession } = await import("../share/open-session");
      return openSession(await readSessionFile(file), "sender");
    }
    const wanted = useApp.getState().result?.files.find(({ path }) => path.split(/[\\/]/).at(-1) === file.name);
    if (wanted) return openAsData(file, wanted.path);
    return CODE_FILE.test(file.name) ? openAsSnippet(file) : openAsData(file);
  });
}

export function chooseFileToOpen(): void {
  pickFile(openFile);
}
