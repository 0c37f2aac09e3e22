/** Heads each file of a joined text. Where a text has such lines, no other comment is taken for a file's name. */
export const FILE_MARK = "# File: ";
export const MAX_FILES = 300;

const TOOLING = ["__pycache__", "node_modules", "venv", "site-packages"];

/** Whether a file or folder belongs to a tool, and not to the program. */
export function isTooling(name: string): boolean {
  return (name.startsWith(".") && name !== ".env") || TOOLING.includes(name);
}

export function tooManyFiles(name: string): string {
  return `${name} holds more than ${MAX_FILES} files. Choose a smaller folder, or only the files that you need.`;
}

/** Several Python files as one paste, so that the editor, links and line numbers work as they do for a post. */
export function joinFiles(files: { path: string; text: string }[]): string {
  // The blank line takes a `# coding:` line out of the first two, as the text has been decoded already.
  const parts = files.map(
    ({ path, text }) => `${FILE_MARK}${path.replace(/[^\p{L}\p{N}_./-]/gu, "_")}\n\n${text.trimEnd()}\n`,
  );
  return parts.sort().join("\n");
}
