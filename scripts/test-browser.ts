import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CHROMIUM_FLAGS, findChromium } from "../src/cli/chromium.ts";

const asRoot = process.getuid?.() === 0 ? "" : "sudo -n ";

const fromDebian = (name: string) =>
  `${asRoot}apt-get update -qq && ${asRoot}apt-get install -y -qq --no-install-recommends ${name} fonts-dejavu-core`;

// Ubuntu has a debian_version too, but its chromium package only installs a snap.
const isDebian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
const hasLocalPackages = existsSync(join(process.env.UNDERSTUDY_PACKAGES ?? "", "pyodide-lock.json"));

// Playwright's host is asked only where Debian cannot serve, and nothing suggests a machine with no internet.
const INSTALLERS =
  isDebian || hasLocalPackages
    ? [fromDebian("chromium-headless-shell"), fromDebian("chromium")]
    : ["npx playwright install --no-shell chromium"];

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
