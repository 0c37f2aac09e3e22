import { gzipSync } from "node:zlib";
import { devices } from "@playwright/test";
import { App, CLIPBOARD, expect, test } from "./app";

test("a console session has the author's output dimmed, and shown beside ours", async ({ app }) => {
  await app.run(">>> 6 * 7\n41");
  await expect(app.editor.locator(".set-aside")).toHaveText("41");
  await expect(app.page.getByRole("region", { name: "Our run" })).toContainText("42");
  await expect(app.page.getByRole("region", { name: "The author's output" })).toContainText("41");
});

test("a rich-text copy of an answer runs only its code", async ({ app }) => {
  await app.paste("exit\nprint(3)", "<p>exit</p><pre><code>print(3)</code></pre>");
  await app.ends();
  await expect(app.output).toHaveText("3");
});

test("files open by Open and by drop, in any encoding", async ({ app }) => {
  const chooser = app.page.waitForEvent("filechooser");
  await app.button("Open").click();
  await (await chooser).setFiles({
    name: "a.py",
    mimeType: "text/plain",
    buffer: Buffer.from("\ufeffprint('é')\r\n", "utf16le"),
  });
  await expect(app.output).toHaveText("é");

  const notebook = { nbformat: 4, cells: [{ cell_type: "code", source: ["print('cell')"], outputs: [] }] };
  await app.drop("b.ipynb", Buffer.from(JSON.stringify(notebook)));
  await expect(app.output).toHaveText("cell");
});

test("an empty paste gets a hint, and what is too large is refused with nothing lost", async ({ app }) => {
  await expect(app.verdict).toContainText("Paste some Python");
  await app.run("print('mine')");
  await app.paste("");
  await expect(app.notices).toContainText("The clipboard holds no text");
  await app.drop("big.py", Buffer.alloc(520_000, "#"));
  await expect(app.notices).toContainText("big.py is over the limit of 500 KB");
  await expect(app.editor).toHaveText("print('mine')");

  await app.paste(`# ${"long ".repeat(20)}\n`.repeat(6000));
  await expect(app.verdict).toContainText("the limit is 500 KB");
  await expect(app.editor).toContainText("# long long");
});

test("the page takes a paste with only its first 200 KB of script", async ({ page, request }) => {
  const html = await (await request.get("./")).text();
  const first = [...html.matchAll(/(?:src|href)="\.\/([^"]+\.js)"/g)].map(([, path = ""]) => path);
  const sizes = await Promise.all(first.map(async (path) => gzipSync(await (await request.get(path)).body()).length));
  expect(sizes.reduce((sum, size) => sum + size, 0)).toBeLessThan(200_000);

  const { promise: released, resolve: release } = held();
  await page.route(/\.m?js$/, async (route) => {
    if (!first.some((path) => route.request().url().endsWith(path))) await released;
    await route.continue();
  });
  await page.goto("./");
  const app = new App(page);
  await app.paste("print('early')");
  await expect(page.getByRole("textbox", { name: "Your snippet" })).toHaveValue("print('early')");
  await expect(app.verdict).toContainText("Starting Python");
  release();
  await expect(app.editor).toHaveText("print('early')");
  await expect(app.output).toHaveText("early");
});

function held(): { promise: Promise<void>; resolve(): void } {
  let resolve = () => {};
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

test("on a phone the layout stacks, and the Paste button works", async ({ browser }) => {
  const context = await browser.newContext({ ...devices["Pixel 7"], permissions: CLIPBOARD });
  const app = new App(await context.newPage());
  await app.page.goto("./");
  await app.page.evaluate(() => navigator.clipboard.writeText("print(math.floor(2.5))"));
  await app.button("Paste").tap();
  await expect(app.output).toHaveText("2");
  await expect(app.page.locator("textarea")).toHaveValue("print(math.floor(2.5))");
  await app.steps.first().tap();
  await expect(app.result.locator(".added-line").first()).toHaveText("import math");

  const [snippet, verdict] = await Promise.all([app.page.locator(".snippet").boundingBox(), app.verdict.boundingBox()]);
  expect(verdict?.y).toBeGreaterThanOrEqual(Math.floor((snippet?.y ?? NaN) + (snippet?.height ?? NaN)));
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(devices["Pixel 7"].viewport.width);
  await context.close();
});
