import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { App, expect, test } from "./app";

/** A page of its own, for a test that reloads and has no need of a run. */
async function withoutPython(page: Page): Promise<App> {
  await page.context().route(/\.wasm$/, () => {});
  await page.goto("./");
  const app = new App(page);
  await expect(app.editor).toContainText("print");
  return app;
}

async function linkTo(app: App, text: string): Promise<string> {
  await app.run(text);
  return app.shared("Link");
}

async function pinValue(app: App, name: string, code: string): Promise<void> {
  await app.tab("Stand-ins");
  await app.page.getByLabel(`Your own value for ${name}`).fill(code);
  await app.button("Pin").click();
}

async function pasteAtEnd(app: App, text: string): Promise<void> {
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.editor.click();
  await app.page.keyboard.press("Control+End");
  await app.page.keyboard.press("Control+V");
}

test("the visitor's own work comes back from a link, also after typing in it or by the browser's Back", async ({
  app,
  page,
}) => {
  const link = await linkTo(app, "print('theirs')");
  const visitor = await withoutPython(page);
  await visitor.paste("mine = 1");
  await page.goto(link);
  await expect(visitor.editor).toHaveText("print('theirs')");
  await page.goBack();
  await expect(visitor.editor).toHaveText("mine = 1");

  await page.goto(link);
  await page.reload();
  await expect(visitor.editor).toHaveText("print('theirs')");
  await visitor.typeAtEnd("#");
  await visitor.button("Back to my own work").click();
  await expect(visitor.editor).toHaveText("mine = 1");
  await visitor.menu("More", "Past sessions");
  await expect(visitor.dialog).toContainText("print('theirs')#");
});

test("a draft that never ran outlives many links, and a paste that shares a line", async ({ app, page }) => {
  const link = await linkTo(app, "print('theirs')");
  const visitor = await withoutPython(page);
  await visitor.paste("import math\nnever_ran = 1");
  await visitor.paste("import math\nother = 2");
  for (let visit = 0; visit < 9; visit++) {
    await visitor.paste(link);
    await expect(visitor.editor).toHaveText("print('theirs')");
    await visitor.typeAtEnd(`#${visit}`);
  }
  await page.reload();
  await visitor.menu("More", "Past sessions");
  await expect(visitor.dialog.getByRole("listitem")).toHaveCount(11);
  await visitor
    .button(/never_ran = 1/)
    .first()
    .click();
  await expect(visitor.editor).toContainText("never_ran = 1");
});

test("pins stay through a paste into the snippet, and come back with an undone paste or Clear", async ({ app }) => {
  await app.run("width * 2");
  await pinValue(app, "width", "21");
  await expect(app.output).toHaveText("42");
  await pasteAtEnd(app, " + 1");
  await expect(app.output).toHaveText("43");

  for (const replace of [() => app.run("print('other')"), () => app.button("Clear").click()]) {
    await replace();
    await expect(app.verdict).not.toContainText("pinned");
    await app.page.keyboard.press("Control+Z");
    await expect(app.output).toHaveText("43");
  }
  await app.page.keyboard.press("Control+Z");
  await expect(app.output).toHaveText("42");
  await app.page.keyboard.press("Control+Shift+Z");
  await expect(app.output).toHaveText("43");
});

test("Undo takes back typing, and leaves the cursor where it was typed", async ({ app }) => {
  await app.run("print(1)\nprint(2)");
  await app.editor.click();
  await app.page.keyboard.press("Control+Home");
  await app.page.keyboard.press("End");
  await app.page.keyboard.insertText("; oops");
  await app.page.keyboard.press("Control+Z");
  await expect(app.verdict).not.toContainText("out of date");
  await app.page.keyboard.insertText("; print(3)");
  await app.button(/^Run/).first().click();
  await expect(app.output).toHaveText("1 3 2");
});

test("an unrelated paste starts without the old answers, which one click brings over", async ({ app }) => {
  await app.run("import math\nprint(input())");
  await app.tab("Input");
  await app.page.getByLabel("Standard input").fill("7777");
  await app.run("import math\nprint(int(input()) + 1)");
  await expect(app.output).not.toContainText("7778");
  await app.button("Use them here too").click();
  await expect(app.output).toContainText("7778");
});

test("text typed in Input and Files survives a change of tab, and Run uses it", async ({ app }) => {
  await app.run("print(open('notes.txt').read(), input().upper())");
  await app.tab("Input");
  await app.page.getByLabel("Standard input").fill("typed");
  await app.tab("Files");
  await app.page.getByLabel("Contents of notes.txt").fill("written");
  await app.tab("Output");
  await app.tab("Timeline");
  await expect(app.verdict).toContainText("out of date");
  await app.page.locator(".header .run").click();
  await expect(app.output).toContainText("written TYPED");
});

test("a reload and a link keep the time limit, the input and its description", async ({ app, page }) => {
  await app.run("print(input())");
  await app.page.getByLabel("Time limit").selectOption("30 s");
  await app.ends();
  await app.tab("Input");
  await app.page.getByLabel("Describe the input").fill("one word");
  const link = await app.shared("Link");

  const visitor = await withoutPython(page);
  await page.goto(link);
  await visitor.tab("Input");
  await page.getByLabel("Standard input").fill("hello");
  await page.reload();
  await visitor.tab("Input");
  await expect(page.getByLabel("Time limit")).toHaveValue("30000");
  await expect(page.getByLabel("Standard input")).toHaveValue("hello");
  await expect(page.getByLabel("Describe the input")).toHaveValue("one word");
});

test("Ctrl+Z undoes an applied fix at once, and its notice goes with the next change", async ({ app }) => {
  await app.run("age = 36\nprint('Age: ' + age)", "bug");
  await app.button("Apply this fix").click();
  await expect(app.editor).toContainText("str(age)");
  await app.page.keyboard.press("Control+Z");
  await expect(app.editor).not.toContainText("str(age)");

  await app.button("Apply this fix").click();
  await expect(app.notices).toContainText("The fix was applied");
  await app.typeAtEnd("# later work");
  await expect(app.notices).toBeEmpty();
});

test("a double click deletes one past session, which can be undone, and otherwise stays deleted", async ({ page }) => {
  const app = await withoutPython(page);
  for (const name of ["first", "second", "third"]) await app.paste(`${name} = 1`);
  await app.menu("More", "Past sessions");
  await app.button("Delete second = 1").dblclick();
  await expect(app.dialog.locator("pre:visible")).toHaveText(["third = 1", "first = 1"]);
  await app.dialog.getByRole("button", { name: "Undo" }).click();
  await app.button("Delete third = 1").click();
  await page.keyboard.press("Escape");
  await app.menu("More", "Past sessions");
  await expect(app.dialog.locator("pre")).toHaveText(["second = 1", "first = 1"]);
  await page.reload();
  await app.menu("More", "Past sessions");
  await expect(app.dialog.locator("pre")).toHaveText(["second = 1", "first = 1"]);
});

test("a double click on Run runs", async ({ app }) => {
  await app.run("print(1)");
  await app.page.locator(".header .run").dblclick();
  await app.ends();
});

test("Ctrl+V works after a click in a diff", async ({ app }) => {
  await app.run("print(math.pi)");
  await app.steps.first().click();
  await app.result.locator(".monaco-diff .modified .view-line").first().click();
  await app.page.evaluate(() => navigator.clipboard.writeText("print('pasted')"));
  await app.page.keyboard.press("Control+V");
  await expect(app.output).toHaveText("pasted");
});

test("an embed leaves its host page where it is, and hands its edits to the full app", async ({ app, page }) => {
  await app.run("print(math.pi, string.digits)");
  await app.steps.last().click();
  const html = `<div style="height: 3000px"></div>${await app.shared("Embed code")}`;
  await page.context().route(/\.wasm$/, () => {});
  const course = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await new Promise<void>((listening) => course.listen(0, "127.0.0.1", listening));
  try {
    await page.goto(`http://127.0.0.1:${(course.address() as AddressInfo).port}/`);
    const embed = page.frameLocator("iframe");
    await expect(embed.locator(".step.open")).toBeAttached();
    await expect(embed.locator(".snippet .monaco-editor")).toBeAttached();
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await page.locator("iframe").scrollIntoViewIfNeeded();
    await embed.locator(".snippet .view-lines").click();
    await page.keyboard.insertText("  # edited");
    const opened = page.context().waitForEvent("page");
    await embed.getByRole("link", { name: "Open in Understudy" }).click();
    await expect(new App(await opened).editor).toContainText("# edited");
  } finally {
    course.close();
  }
});
