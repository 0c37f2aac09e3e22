import { type AppState, useApp } from "../store";
import { isFirstBlank } from "../store/document";

/** A first visit may take longer than this to reach a verdict, and the editor should not wait for all of it. */
const LONGEST_MS = 8000;

/** A record has its verdict from the start, and gets its output when it has been replayed. */
const awaitsPython = ({ result, recorded, phase, doc }: AppState): boolean =>
  result ? Boolean(recorded?.replaying) : phase === "running" || isFirstBlank(doc);

/** Resolves once the first output is on screen. Monaco would otherwise hold up the page while Python is started. */
export function afterHeadStart(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, awaitsPython(useApp.getState()) ? LONGEST_MS : 0);
    const stop = useApp.subscribe(() => {
      // Later, since a new document is in the store a moment before its run is.
      setTimeout(() => {
        if (awaitsPython(useApp.getState())) return;
        stop();
        resolve();
      }, 50);
    });
  });
}
