import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 180_000;

/** The little that both ways of driving a browser offer. Each has a new profile and one tab. */
export interface Browser {
  version: string;
  goto(url: string): Promise<unknown>;
  /** The value of an expression, which may be a promise. */
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** The app, as its user handles it. */
export class Tab {
  constructor(readonly browser: Browser) {}

  /** Always a new load of the page, even of the address that it has. */
  async open(url: string): Promise<void> {
    await this.browser.goto("about:blank");
    await this.browser.goto(url);
  }

  call<Args extends unknown[], T>(inPage: (...args: Args) => T, ...args: Args): Promise<Awaited<T>> {
    return this.browser.evaluate(`(${inPage})(...${JSON.stringify(args)})`) as Promise<Awaited<T>>;
  }

  async until<Args extends unknown[], T>(what: string, inPage: (...args: Args) => T, ...args: Args) {
    for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await sleep(200)) {
      const value = await this.call(inPage, ...args);
      if (value) return value;
    }
    assert.fail(`Waited in vain for ${what}. The page says: ${await this.#text()}`);
  }

  async shows(selector: string, text = ""): Promise<void> {
    const holds = (where: string, what: string) => document.querySelector(where)?.textContent?.includes(what);
    await this.until(`${selector} with "${text}"`, holds, selector, text);
  }

  /** Pastes, and waits for the end of the run. */
  async run(code: string, verdict: string): Promise<void> {
    await this.call((text) => {
      // Firefox empties the clipboardData of an event that a script constructs.
      const clipboardData = { getData: (type: string) => (type === "text/plain" ? text : "") };
      document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
    }, code);
    await this.ends(verdict);
  }

  async ends(verdict: string): Promise<void> {
    const shown = () => document.querySelector<HTMLElement>("[data-phase=done]")?.dataset.verdict;
    const actual = await this.until("a verdict", shown);
    assert.equal(actual, verdict, `${actual}, not ${verdict}: ${await this.#text()}`);
  }

  #text(): Promise<string> {
    return this.call(() => document.body.textContent.replaceAll(/\s+/g, " "));
  }

  async press(label: string): Promise<void> {
    const press = (text: string) => {
      const button = [...document.querySelectorAll("button")].find(({ textContent }) => textContent.trim() === text);
      button?.click();
      return Boolean(button);
    };
    await this.until(`the button ${label}`, press, label);
  }
}
