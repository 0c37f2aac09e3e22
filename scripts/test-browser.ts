import { spawnSync } from "node:child_process";
import { CHROMIUM_FLAGS, findChromium } from "../src/cli/chromium.ts";

const asRoot = process.getuid?.() === 0 ? "" : "sudo -n ";

const INSTALLERS = [
  "npx playwright install --no-shell chromium",
  `${asRoot}apt-get update && (${asRoot}apt-get install -y chromium-headless-shell || ${asRoot}apt-get install -y chromium)`,
];

function ensureChromium(): string {
  let found = findChromium();
  for (const command of INSTALLERS) {
    if (found) break;
    console.error(`No Chromium found. Trying: ${command}`);
    spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
    found = findChromium();
  }
  if (!found) throw new Error("Could not install Chromium. Install it, or set UNDERSTUDY_CHROMIUM to its path.");
  return found;
}

/** How both test runners start their browser. */
export const launchOptions = { executablePath: ensureChromium(), args: CHROMIUM_FLAGS };
