// npm run test:firefox: the main flow in an ordinary Firefox, over WebDriver BiDi. Playwright drives only its own fork.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { launch, type Page } from "puppeteer-core";
import { BUILD, runCommand } from "../src/cli/command";
import { UsageError } from "../src/cli/errors";
import { serve } from "../src/cli/server";

const PLACES = ["/usr/bin/firefox-esr", "/usr/bin/firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"];

async function shows(page: Page, selector: string, text: string): Promise<void> {
  const holds = (where: string, what: string) => document.querySelector(where)?.textContent?.includes(what);
  await page.waitForFunction(holds, { polling: 100 }, selector, text).catch(async () => {
    const shown = await page.evaluate(() => document.querySelector("main")?.textContent);
    assert.fail(`${selector} never showed "${text}". The page says: ${shown}`);
  });
}

const verdict = (page: Page, name: string) => shows(page, `[data-phase=done][data-verdict=${name}]`, "");

async function paste(page: Page, code: string): Promise<void> {
  await page.evaluate((text) => {
    // Firefox empties the clipboardData of an event that a script constructs.
    const clipboardData = { getData: (type: string) => (type === "text/plain" ? text : "") };
    document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
  }, code);
}

const CHECKS: Record<string, (page: Page, url: string) => Promise<void>> = {
  async "the first example runs, in Monaco, with the type model"(page, url) {
    await page.goto(url);
    await verdict(page, "runs");
    await shows(page, ".monaco-editor", "statistics");
    await page.waitForFunction(() => document.querySelector("footer[data-model=wasm], footer[data-model=webgpu]"));
  },
  async "a bug is reported"(page) {
    await paste(page, 'total = 1 + "a"\n');
    await verdict(page, "bug");
  },
  async "an endless loop is stopped"(page) {
    await paste(page, "while True:\n    pass\n");
    await verdict(page, "limit");
  },
  async "a paste is completed, with its steps and output"(page) {
    await paste(page, 'count += 1\nprint("answer", math.factorial(5))\n');
    await verdict(page, "runs");
    await shows(page, "[aria-label=Steps]", "add-import");
    await shows(page, "main", "answer 120");
  },
  async "the draft runs again after a reload"(page) {
    await page.reload();
    await shows(page, "main", "answer 120");
  },
  async "a link opens"(page, url) {
    await page.locator("button::-p-text(Share)").click();
    const link = await page
      .locator("input[aria-label=Link]")
      .map((input) => (input as HTMLInputElement).value)
      .wait();
    assert.ok(link.startsWith(`${url}#u1.`));
    const visitor = await (await page.browser().createBrowserContext()).newPage();
    visitor.setDefaultTimeout(page.getDefaultTimeout());
    await visitor.goto(link);
    await shows(visitor, "main", "answer 120");
  },
};

await runCommand(async () => {
  const executablePath = process.env.UNDERSTUDY_FIREFOX ?? PLACES.find((path) => existsSync(path));
  if (!executablePath)
    throw new UsageError("Install Firefox (apt-get install firefox-esr), or set UNDERSTUDY_FIREFOX.");
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: { width: 1440, height: 900 } });
  const server = await serve(BUILD, 0);
  try {
    console.log(await browser.version());
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    for (const [name, check] of Object.entries(CHECKS)) {
      await check(page, server.url);
      console.log(`ok: ${name}`);
    }
  } finally {
    await browser.close();
    server.close();
  }
});
