/** A fault in how the command was called. It is printed without a stack, and the exit status is 2. */
export class UsageError extends Error {}

/** The first line of an error's message, without the name of the Playwright call that passed it on. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return (message.split("\n")[0] ?? "").replace(/^(page|browser\w*)\.\w+: (Error: )?/, "");
}

/** Snippets choose some of what is printed, and must not be able to send commands to the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}
