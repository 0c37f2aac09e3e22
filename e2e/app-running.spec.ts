import { expect, test } from "./app";

test("a paste runs at once, and the editor shows what was supplied and what ran", async ({ app }) => {
  await app.page.evaluate(() =>
    navigator.clipboard.writeText("root = math.sqrt(49)\nif root < 0:\n    print('no')\nprint(root)"),
  );
  await app.editor.click();
  await app.page.keyboard.press("Control+V");
  await app.ends();
  await expect(app.output).toHaveText("7.0");
  await expect(app.editor.locator(".supplied-name")).toHaveText("math");
  await expect(app.editor.locator(".line-value")).toHaveText("7.0");
  await expect(app.page.locator(".snippet .gutter-missed")).toHaveCount(1);
  await expect(app.page.getByText("3 of 4 lines ran")).toBeVisible();
  await expect(app.result).toContainText("Line 3 was not reached");

  await app.button("Copy program").click();
  expect(await app.clipboard()).toMatch(/^import math\n+root = math.sqrt\(49\)/);
});

test("a step shows its span, its run and its patch, and arrow keys move between steps", async ({ app }) => {
  await app.run("print('first')\nprint(math.floor(2.5))\nprint(string.digits)");
  await app.steps.first().click();
  await expect(app.editor.locator(".failing-span")).toHaveText("math");
  await expect(app.output).toHaveText(/^first\s*NameError/);
  await expect(app.result.locator(".monaco-diff .modified")).toContainText("import math");
  await app.button("Traceback").click();
  await expect(app.result.locator(".disclosed")).toContainText("name 'math' is not defined");

  await app.steps.first().press("ArrowDown");
  await expect(app.steps.nth(1)).toBeFocused();
  await expect(app.editor.locator(".failing-span")).toHaveText("string");
  await app.page.keyboard.press("End");
  await expect(app.output).toHaveText("first 2 0123456789");
});

test("typing makes the result stale, Ctrl+Enter runs again, and Escape frees Tab", async ({ app }) => {
  await app.run("print(1)\n");
  await app.typeAtEnd("print(2)");
  await expect(app.verdict).toContainText("out of date");
  await expect(app.output).toHaveText("1");
  await app.page.keyboard.press("Control+Enter");
  await expect(app.output).toHaveText("1 2");
  await expect(app.verdict).not.toContainText("out of date");

  await app.page.keyboard.press("Escape");
  await app.page.keyboard.press("Tab");
  await expect(app.page.getByRole("separator", { name: "Resize the output" })).toBeFocused();
});

test("a paste over the whole snippet can be undone", async ({ app }) => {
  await app.run("print('old')");
  await app.run("print('new')");
  await app.editor.click();
  await app.page.keyboard.press("Control+Z");
  await expect(app.editor).toHaveText("print('old')");
});

test("printed HTML stays text", async ({ app }) => {
  const html = "<img src=x onerror=alert(1)><b>bold</b>";
  await app.run(`text = "${html}"\nprint(text)\nraise ValueError(text)`, "bug");
  await expect(app.output).toContainText(html);
  await expect(app.result).toContainText(`ValueError: ${html}`);
  await expect(app.page.locator("#root img, #root b")).toHaveCount(0);
});

test("Stop keeps the steps and the output, and the next snippet runs", async ({ app }) => {
  await app.page.getByLabel("Time limit").selectOption("60 s");
  await app.paste("digits = string.digits\nprint('pi is', math.pi)\nwhile True:\n    pass");
  await expect(app.output).toContainText("pi is 3.14");
  await app.button("Stop").click();
  await expect(app.verdict).toContainText("Stopped");
  await expect(app.steps.first()).toContainText("import string");
  await expect(app.output).toContainText("pi is 3.14");
  await app.run("print(6 * 7)");
  await expect(app.output).toHaveText("42");
});

test("the time limit names its line, and can be raised", async ({ app }) => {
  await app.run("print('start')\nwhile True: pass", "limit");
  await expect(app.output).toContainText("start");
  await expect(app.result).toContainText("line 2");
  await app.button("Allow 15 seconds").click();
  await expect(app.page.getByLabel("Time limit")).toHaveValue("15000");
  await app.button("Stop").click();
});

test("long output is folded, with its head and tail in view", async ({ app }) => {
  await app.run("for n in range(20000):\n    print(n)");
  await expect(app.output).toHaveText(/^0\s1\s[\s\S]*Show [\d,]+ more characters[\s\S]*19999\s*$/);
});

test("a bug shows its span and its real values", async ({ app }) => {
  await app.run("age = 36\nprint('age: ' + age)", "bug");
  await expect(app.result.locator(".failing-span")).toHaveText("'age: ' + age");
  await expect(app.result.getByRole("row", { name: "age int 36" })).toBeVisible();
});

test("the table of a bug's values does not break an ordinary name", async ({ app }) => {
  await app.run("number_of_guests = 3\nprint('guests: ' + number_of_guests)", "bug");
  const name = app.result.getByRole("rowheader", { name: "number_of_guests" });
  const lines = await name.evaluate((cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size;
  });
  expect(lines).toBe(1);
});

test("a misspelt name can be supplied anyway, or passed over", async ({ app }) => {
  await app.run("message = 'hi'\nprint(mesage)\nprint('after')", "bug");
  await app.button("Carry on from the next statement").click();
  await app.ends();
  await expect(app.output).toHaveText("after");
  await expect(app.editor.locator(".set-aside").first()).toBeVisible();

  await app.button("Clear them").click();
  await app.button("Supply mesage anyway").click();
  await app.ends();
  await expect(app.editor.locator(".supplied-name")).toHaveText("mesage");
});

test("a pinned value or type is used, and survives an edit", async ({ app }) => {
  await app.run("print(repr(width * 2))\n");
  await app.tab("Stand-ins");
  await app.page.getByLabel("Your own value for width").fill("21");
  await app.button("Pin").click();
  await expect(app.output).toHaveText("42");
  await app.typeAtEnd("print(width)");
  await app.page.keyboard.press("Control+Enter");
  await expect(app.output).toHaveText("42 21");
  await app.page.getByLabel("Type of width").selectOption("str");
  await expect(app.output).toHaveText(/^'.+'/);
});

test("a supplied file can be edited, or replaced by a dropped one", async ({ app }) => {
  await app.run("print(open('notes.txt').read().upper())");
  await app.tab("Files");
  await app.page.getByLabel("Contents of notes.txt").fill("typed");
  await app.button("Run with this text").click();
  await expect(app.output).toHaveText("TYPED");
  await app.drop("notes.txt", Buffer.from("dropped"));
  await expect(app.output).toHaveText("DROPPED");
});

test("the Input tab feeds input()", async ({ app }) => {
  await app.run("print(int(input('n? ')) + 1)");
  await app.tab("Input");
  await app.page.getByLabel("Standard input").fill("99");
  await app.page.keyboard.press("Control+Enter");
  await app.tab("Output");
  await expect(app.output).toHaveText("n? 99 100");
});
