import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { App, expect, test } from "./app";

/** Made by format 1 and never to be remade. It holds `print(math.floor(2.5))` and one step. */
const FROZEN =
  "#u1.7z.JU-7agMxEPwVsY1tUA7LkBTXp3DjxuXlwIu1JiJ6sZIM4bh_9-pcaTUzOzO7QMZSCUbI7GLdB6y_w8OnxPvT8Hk4gAahc4FxmiCk-58AaO2HCzlxlQ8TetATXDDQN3NiwaLMatetdsoVFVNVlh4ukhWyw_LIjtFf2mhznGcN582PrLp1_iaCc-27qErFaJGtCsk2TwPoBbLUgXcF1fU_Eea120iI1BmXVYOXvK32UZu5h5kueBJbd69yL7dY-nUtBOR_Aa4tZ--kglFva4kC2k4aY_N-fQE.78b42893";

/** For tests that have no need of a run. */
const withoutPython = (page: Page) => page.context().route(/\.wasm$/, () => {});

async function download(app: App, start: () => Promise<void>): Promise<string> {
  const [file] = await Promise.all([app.page.waitForEvent("download"), start()]);
  return readFileSync(await file.path(), "utf8");
}

test("a link opens in a fresh profile on the sender's step, and is checked against our rules", async ({
  app,
  page,
}) => {
  await app.run("print('before')\nprint(math.floor(2.5), string.digits)");
  await app.steps.nth(1).click();
  const visitor = new App(page);
  await page.goto(await app.shared("Link"));
  await expect(visitor.verdict).toContainText("The sender's code");
  await expect(visitor.steps.nth(1)).toHaveAttribute("aria-expanded", "true");
  await expect(visitor.output).toHaveText(/^before\s*NameError: name 'string'/);
  await visitor.button("Next step").click();
  await expect(visitor.output).toHaveText("before 2 0123456789");
  await expect(visitor.editor.locator(".supplied-name")).toHaveText(["math", "string"]);
  expect(await download(visitor, () => visitor.menu("Export", "Python file"))).toContain("import string");
});

test("a frozen link shows its timeline before Python starts, and leaves the visitor's draft alone", async ({
  page,
}) => {
  await withoutPython(page);
  const app = new App(page);
  await page.goto("./");
  await app.paste("my_own = 'work'");
  await expect(app.editor).toHaveText("my_own = 'work'");
  await page.goto(`./${FROZEN}`);
  await page.reload();
  await expect(app.steps).toHaveText([/NameError: math/]);
  await app.button("Back to my own work").click();
  await expect(app.editor).toHaveText("my_own = 'work'");

  await page.goto(`./${FROZEN}`);
  await expect(app.editor).toHaveText("print(math.floor(2.5))");
  await app.typeAtEnd("# edited");
  await app.menu("More", "Past sessions");
  await expect(app.dialog).toContainText("my_own = 'work'");
  expect(page.url()).not.toContain("#");
});

test("a bad link says what is wrong with it, and changes nothing", async ({ app }) => {
  await app.run("print('mine')");
  const bad = {
    "cut short": FROZEN.slice(0, -20),
    damaged: `${FROZEN.slice(0, -8)}00000000`,
    "newer version": FROZEN.replace("u1", "u9"),
  };
  for (const [problem, link] of Object.entries(bad)) {
    await app.page.evaluate((hash) => location.assign(hash), link);
    await expect(app.notices).toContainText(problem);
    await expect(app.editor).toHaveText("print('mine')");
  }
});

test("a session file whose program was changed is flagged, and Copy and Export warn", async ({ app }) => {
  await app.run("print(math.floor(2.5))");
  await app.button("Share").click();
  const file = await download(app, () => app.button("Save session file").click());
  await app.page.keyboard.press("Escape");
  await app.drop("changed.understudy", Buffer.from(file.replaceAll("import math", "import math; print(0)")));
  await expect(app.output).toHaveText("0 2");
  await expect(app.verdict).toContainText("printed something different");
  await expect(app.verdict).toContainText("Our own rules give a different program");

  await app.page.evaluate(() => navigator.clipboard.writeText("untouched"));
  await app.button("Copy program").click();
  await expect(app.dialog).toContainText("not what our own rules give");
  await app.button("Show me the program").click();
  await expect(app.result).toContainText("import math; print(0)");
  expect(await app.clipboard()).toBe("untouched");

  await app.menu("Export", "Python file");
  expect(await download(app, () => app.button("Take it anyway").click())).toContain("print(0)");
});

test("a value that the sender pinned is still flagged after a run and a reload", async ({ app, page }) => {
  await app.run("print(price * 2)");
  await app.tab("Stand-ins");
  await app.page.getByLabel("Your own value for price").fill("21");
  await app.button("Pin").click();
  await expect(app.output).toHaveText("42");
  await app.ends();
  const link = await app.shared("Link");
  await app.paste(link);
  await expect(app.verdict).toContainText("The sender's code");
  await app.typeAtEnd("  # mine now");
  await app.page.keyboard.press("Control+Enter");
  await app.ends();
  await app.button("Copy program").click();
  await expect(app.dialog).toContainText("values or files that the sender wrote");
  await app.page.keyboard.press("Escape");

  await withoutPython(page);
  const visitor = new App(page);
  await page.goto(link);
  await expect(visitor.verdict).toContainText("The sender's code");
  await page.getByLabel("Time limit").selectOption("15 s");
  await expect.poll(() => page.url()).not.toContain("#");
  await page.reload();
  await expect(visitor.verdict).toContainText("The sender's choices: price pinned");
});

test("the embed works in a page of another origin", async ({ app, page }) => {
  await app.run("print(math.factorial(5))");
  const html = await app.shared("Embed code");
  const course = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await new Promise<void>((listening) => course.listen(0, "127.0.0.1", listening));
  try {
    await page.goto(`http://127.0.0.1:${(course.address() as AddressInfo).port}/`);
    const embed = page.frameLocator("iframe");
    await expect(embed.locator(".output")).toHaveText("120");
    await expect(embed.getByRole("link", { name: "Open in Understudy" })).toHaveAttribute("href", /^\/#u2\./);
  } finally {
    course.close();
  }
});

test("past sessions can be searched, opened and deleted", async ({ app }) => {
  await app.run("print('aardvark')");
  await app.run("print('zebra')");
  await app.menu("More", "Past sessions");
  await app.page.getByRole("searchbox").fill("aardvark");
  await expect(app.dialog.getByRole("listitem")).toHaveCount(1);
  await app.button(/^print\('aardvark'\)/).click();
  await expect(app.output).toHaveText("aardvark");

  await app.menu("More", "Past sessions");
  await app.button("Delete print('zebra')").click();
  await expect(app.dialog).not.toContainText("zebra");
  await app.page.keyboard.press("Escape");
});

test("each of two tabs keeps its own draft over a reload, and typing adds no history", async ({ page, context }) => {
  await withoutPython(page);
  const tabs = [new App(page), new App(await context.newPage())];
  for (const [index, tab] of tabs.entries()) {
    await tab.page.goto("./");
    await tab.editor.waitFor();
    await tab.paste(`tab = ${index}`);
    const entries = await tab.page.evaluate(() => history.length);
    await tab.typeAtEnd("00");
    expect(await tab.page.evaluate(() => history.length)).toBe(entries);
  }
  for (const [index, tab] of tabs.entries()) {
    await tab.page.reload();
    await expect(tab.editor).toHaveText(`tab = ${index}00`);
  }
});

test("blocked storage gives a notice, and the app goes on", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  const app = new App(page);
  await page.goto("./");
  await app.run("print('still here')");
  await expect(app.output).toHaveText("still here");
  await expect(app.notices).toContainText("blocks storage");
});
