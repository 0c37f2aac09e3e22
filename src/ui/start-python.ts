// The first of the page's modules to run, so that storage is read while the others are set up.
import { pageLauncher } from "../sandbox/launcher";

const LONGEST_MS = 150;

const { underWay } = pageLauncher();

/** A worker cannot start while the page is busy, and Python takes far longer than the first paint. */
export const oncePythonIsUnderWay = (): Promise<unknown> =>
  Promise.race([underWay, new Promise((resolve) => setTimeout(resolve, LONGEST_MS))]);
