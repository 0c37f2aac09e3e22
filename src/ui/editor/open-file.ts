import { fitsAny } from "../../own-files/fit";
import { joinFiles } from "../../post/folder";
import { pickFile } from "../parts/pick-file";
import { useApp } from "../store";
import { undo } from "../store/document";
import { settled } from "../store/run";
import { notify, notifyUntilChange } from "../store/view";
import { WELCOME } from "../teach/welcome";
import { messageOf } from "../text";
import { addDataFiles, namesake, pinFileAs, readDataFile } from "./data-files";
import { droppedFiles } from "./dropped-folders";
import { startOn } from "./new-snippet";
import { sizeRefusal } from "./size-limit";

const CODE_FILE = /\.(pyw?|ipynb)$/i;
/** These hold code as often as data. */
const TEXT_FILE = /\.(txt|md|markdown)$|^[^.]+$/i;
const MOST_READ = 64 * 1024 * 1024;

async function reporting<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    notify(messageOf(error));
    return undefined;
  }
}

/** Gives the snippet real files to read. */
export async function openAsData(...files: File[]): Promise<void> {
  const read = await Promise.all(files.map((file) => reporting(() => readDataFile(file))));
  const sound = read.filter((file) => file !== undefined);
  if (sound.length === 0) return;
  addDataFiles(sound);
  useApp.setState({ resultTab: "files" });
}

export async function openInPlaceOf(path: string, file: File): Promise<void> {
  await reporting(async () => pinFileAs(await readDataFile(file), path));
}

async function openAsSnippet(...files: File[]): Promise<void> {
  const { decodeFile } = await import("../../post/decode");
  const read = async (file: File) => {
    // `decodeFile` has the limits; the slice only spares reading all of a huge file to be told so.
    const bytes = await file.slice(0, MOST_READ).arrayBuffer();
    return { path: file.name, text: decodeFile(file.name, new Uint8Array(bytes)) };
  };
  const [only, ...others] = await Promise.all(files.map(read));
  if (only) startOn(others.length > 0 ? joinFiles([only, ...others]) : only.text);
}

/** Offers the other reading of a text file, which takes back the first. */
function offer(message: string, label: string, reopen: () => Promise<unknown>): void {
  notifyUntilChange(message, {
    label,
    run() {
      undo();
      void reopen();
    },
  });
}

async function openText(file: File): Promise<void> {
  // What the snippet reads is known once it has run. The example reads no text, and may be waiting for Python.
  if (useApp.getState().doc.text !== WELCOME) await settled();
  const { result, doc } = useApp.getState();
  const asSnippet = () => reporting(() => openAsSnippet(file));
  if (namesake(file.name)) return openAsData(file);
  const isData = fitsAny({ path: file.name }, result?.fileReport?.madeUp ?? []) || sizeRefusal(file.size, "") !== null;
  await (isData ? openAsData(file) : asSnippet());
  if (useApp.getState().doc === doc) return;
  if (isData) offer(`\`${file.name}\` was taken as data for the snippet to read.`, "Open it as the snippet", asSnippet);
  else offer(`\`${file.name}\` was opened as the snippet.`, "Use it as data", () => openAsData(file));
}

async function openSessionFile(file: File): Promise<void> {
  const [{ readSessionFile }, { openSession }] = await Promise.all([
    import("../../session/file"),
    import("../share/open-session"),
  ]);
  openSession(await readSessionFile(file), "sender");
}

/** Code is opened first, so that the files dropped with it are its data. */
export async function openFiles(...files: File[]): Promise<void> {
  const { isSessionFile } = await import("../../session/file");
  const [first] = files;
  if (files.length === 1 && first && TEXT_FILE.test(first.name)) return openText(first);
  const isCode = ({ name }: File) => CODE_FILE.test(name) && !namesake(name);
  const main = files.find((file) => isSessionFile(file.name) || isCode(file));
  const modules = files.filter(({ name }) => name.endsWith(".py"));
  const opened = main && modules.includes(main) ? modules : files.filter((file) => file === main);
  if (main) await reporting(() => (isSessionFile(main.name) ? openSessionFile(main) : openAsSnippet(...opened)));
  await openAsData(...files.filter((file) => !opened.includes(file)));
}

export async function openDropped(dropped: DataTransfer): Promise<void> {
  const files = await reporting(() => droppedFiles(dropped));
  if (files?.length === 0) notify("The folder holds no file to open.");
  else if (files) await openFiles(...files);
}

export function chooseFileToOpen(): void {
  pickFile(openFiles);
}
