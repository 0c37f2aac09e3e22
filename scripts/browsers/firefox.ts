// npm run test:firefox: the main flow in an ordinary Firefox, over WebDriver BiDi.

import { existsSync } from "node:fs";
import { launch } from "puppeteer-core";
import { runCommand } from "../../src/cli/command";
import { UsageError } from "../../src/cli/errors";
import { checkMainFlow } from "./flow";
import type { Browser } from "./tab";

const PLACES = ["/usr/bin/firefox-esr", "/usr/bin/firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"];

async function launchFirefox(): Promise<Browser> {
  const executablePath = process.env.UNDERSTUDY_FIREFOX ?? PLACES.find((path) => existsSync(path));
  if (!executablePath) {
    throw new UsageError("Install Firefox (apt-get install firefox-esr), or set UNDERSTUDY_FIREFOX.");
  }
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: { width: 1440, height: 900 } });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

await runCommand(() => checkMainFlow(launchFirefox));
