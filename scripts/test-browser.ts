import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { CHROMIUM_FLAGS, findChromium } from "../src/cli/chromium.ts";

const asRoot = process.getuid?.() === 0 ? "" : "sudo -n ";

const fromDebian = (name: string) =>
  `${asRoot}apt-get update -qq && ${asRoot}apt-get install -y -qq --no-install-recommends ${name} fonts-dejavu-core`;

// Debian's headless shell is first, because a package mirror can serve it where Playwright's host is out of reach.
const INSTALLERS = [
  ...(existsSync("/etc/debian_version") ? [fromDebian("chromium-headless-shell")] : []),
  "npx playwright install --no-shell chromium",
  fromDebian("chromium"),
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
