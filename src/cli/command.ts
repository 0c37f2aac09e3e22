import { constants } from "node:os";
import { fileURLToPath } from "node:url";
import { messageOf, printable, UsageError } from "./errors";

/** The app's build, seen from the bundled commands in dist-cli/. */
export const BUILD = fileURLToPath(new URL("../dist", import.meta.url));

/** Runs a command's body with its arguments, and turns what it throws into a message and an exit status. */
export async function runCommand(body: (args: string[]) => Promise<void>): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // The reader, such as `head`, has had enough.
    if (error.code === "EPIPE") process.exit(0);
    throw error;
  });
  // Playwright would only close its browser, which a batch takes for a crash and starts again.
  for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  try {
    await body(process.argv.slice(2));
  } catch (error) {
    console.error(`understudy: ${printable(messageOf(error))}`);
    process.exitCode = error instanceof UsageError ? 2 : 3;
  }
}
