import { test as base, expect, type Page } from "@playwright/test";

/** The app as a user sees it. */
export class App {
  constructor(readonly page: Page) {}

  get verdict() {
    return this.page.getByRole("region", { name: "Verdict" });
  }
  get output() {
    return this.page.getByRole("region", { name: "Output", exact: true }).getByRole("tabpanel");
  }
  get result() {
    return this.page.getByRole("region", { name: "Result" }).getByRole("tabpanel");
  }
  get editor() {
    return this.page.locator(".snippet .view-lines");
  }
  get steps() {
    return this.page.locator(".step:has(.step-number) .step-head");
  }
  get notices() {
    return this.page.getByRole("status", { name: "Notices" });
  }
  get dialog() {
    return this.page.getByRole("dialog");
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  tab(name: string) {
    return this.page.getByRole("tab", { name }).click();
  }

  async menu(name: string, item: string) {
    await this.button(name).click();
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  /** Pastes on the page, outside the editor, which replaces the snippet. */
  async paste(text: string, html?: string) {
    await this.page.evaluate(
      ({ text, html }) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        if (html) clipboardData.setData("text/html", html);
        (document.activeElement as HTMLElement | null)?.blur();
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      { text, html },
    );
  }

  async ends(verdict = "runs") {
    await expect(this.verdict).toHaveAttribute("data-phase", "done");
    await expect(this.verdict).toHaveAttribute("data-verdict", verdict);
  }

  async run(text: string, verdict = "runs") {
    await this.paste(text);
    await this.ends(verdict);
  }

  async typeAtEnd(text: string) {
    await this.editor.click();
    await this.page.keyboard.press("Control+End");
    await this.page.keyboard.insertText(text);
  }

  async drop(name: string, bytes: Buffer) {
    await this.page.evaluate(
      ({ name, bytes }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      { name, bytes: [...bytes] },
    );
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async shared(field: "Link" | "Embed code") {
    await this.button("Share").click();
    const text = await this.page.getByRole("textbox", { name: field }).inputValue();
    await this.page.keyboard.press("Escape");
    return text;
  }
}

/** Python and the type model both start from nothing, which a busy machine makes slow. */
export const COLD_START_MS = 180_000;

export const CLIPBOARD = ["clipboard-read", "clipboard-write"];

/** `app` is one page, and so one start of Python, for all the tests that ask for it. An uncaught error fails the test. */
export const test = base.extend<{ app: App }, { sharedApp: App }>({
  sharedApp: [
    async ({ browser }, use) => {
      const context = await browser.newContext({
        baseURL: process.env.PLAYWRIGHT_TEST_BASE_URL,
        viewport: { width: 1440, height: 900 },
        serviceWorkers: "block",
        permissions: CLIPBOARD,
      });
      // A small device stores no image of its packages, which this page would never use. sandbox.spec.ts tests them.
      await context.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 2 }));
      const app = new App(await context.newPage());
      await app.page.goto("./");
      await expect(app.verdict).toHaveAttribute("data-phase", "done", { timeout: COLD_START_MS });
      await app.editor.waitFor();
      await use(app);
      await context.close();
    },
    { scope: "worker", timeout: 2 * COLD_START_MS },
  ],
  app: async ({ sharedApp: app }, use) => {
    const errors: Error[] = [];
    const note = (error: Error) => errors.push(error);
    app.page.on("pageerror", note);
    if (await app.button("Clear").isEnabled()) await app.button("Clear").click();
    while (await app.button("Dismiss").count()) await app.button("Dismiss").first().click();
    await use(app);
    app.page.off("pageerror", note);
    expect(errors).toEqual([]);
  },
});

export { expect };
