import { type Browser, chromium, type Page } from "playwright-core";
import { CHROMIUM_FLAGS, findChromium } from "./chromium";
import { messageOf, UsageError } from "./errors";
import { failedRow, type Row, type Task } from "./row";

/** Far past a completion's own budget, with room for downloads: only a hung page takes this long. */
const PATIENCE_MS = 300_000;
const MOST_QUESTIONS = 25;

function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) {
    throw new UsageError(
      "Chromium was not found. Install it (apt-get install chromium, or npx playwright-core install chromium), " +
        "or set UNDERSTUDY_CHROMIUM to the path of Chrome or Edge.",
    );
  }
  return chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
}

function within<T>(ms: number, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`The page did not answer within ${ms / 1000} s.`)), ms);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** The headless page in a browser of its own, so that a crash takes no other job with it. */
export class Tab {
  private browser: Browser | undefined;
  private page: Page | undefined;

  constructor(private readonly appUrl: string) {}

  async open(): Promise<Page> {
    if (this.page) return this.page;
    this.browser = await launchChromium();
    const page = await this.browser.newPage();
    await page.goto(`${this.appUrl}headless.html`, { timeout: PATIENCE_MS });
    const ready = page.evaluate(() => window.understudy.ready());
    await within(PATIENCE_MS, ready);
    this.page = page;
    return page;
  }

  /** Never rejects. After a failure the browser is replaced, and the snippet gets one more try. */
  async complete(task: Task, tries = 2): Promise<Row> {
    try {
      const page = await this.open();
      const answer = page.evaluate((given) => window.understudy.complete(given), task);
      const { timeLimitMs = 0, assistant } = task.options;
      const asking = (assistant?.timeoutMs ?? 0) * MOST_QUESTIONS;
      return JSON.parse(await within(PATIENCE_MS + timeLimitMs + asking, answer));
    } catch (error) {
      await this.close();
      return tries > 1 ? this.complete(task, tries - 1) : failedRow("InternalError", messageOf(error));
    }
  }

  async close(): Promise<void> {
    const { browser } = this;
    this.browser = undefined;
    this.page = undefined;
    await browser?.close();
  }
}
