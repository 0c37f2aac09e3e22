import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { UsageError } from "./errors.ts";

/** Keeps Chromium from calling home, and gives it a WebGPU adapter when it has no screen. */
export const CHROMIUM_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
  "--disable-quic",
  "--enable-unsafe-webgpu",
];

// The headless shell starts faster and has no windows of its own to draw.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
];

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** UNDERSTUDY_CHROMIUM, then the PATH, then Playwright's own copy, then where installers put one. */
export function findChromium(): string | undefined {
  const chosen = process.env.UNDERSTUDY_CHROMIUM;
  if (chosen) {
    if (!isProgram(chosen)) throw new UsageError(`UNDERSTUDY_CHROMIUM names ${chosen}, which is not a program.`);
    return chosen;
  }
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath(), ...USUAL_PLACES].find(isProgram);
}
