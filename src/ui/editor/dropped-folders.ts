import { isTooling, MAX_FILES, tooManyFiles } from "../../post/folder";

/** The dropped files, with those inside any dropped folder, each named by its path there. Call it during the event. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<File[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return [...files];
  const found: File[] = [];
  // One folder is the program's own. Beside other things, a folder is a part of it.
  const root = entries.length === 1 ? `${entries[0]?.fullPath}/` : "/";
  for (let entry = entries.pop(); entry; entry = entries.pop()) {
    if (entry.isDirectory) {
      entries.push(...(await entriesIn(entry as FileSystemDirectoryEntry)).filter(({ name }) => !isTooling(name)));
      continue;
    }
    const file = await new Promise<File>((entry as FileSystemFileEntry).file.bind(entry));
    found.push(new File([file], entry.fullPath.slice(root.length)));
    if (found.length > MAX_FILES) throw new Error(tooManyFiles("The folder"));
  }
  return found;
}

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}
