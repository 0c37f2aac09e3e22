import { type App, expect, test } from "./app";
import { expectNoSeriousFault } from "./axe";

const slideOf = (app: App) => app.page.getByRole("region", { name: "This step" });

async function present(app: App, code: string, verdict = "runs") {
  await app.run(code, verdict);
  await app.tab("Timeline");
  await app.button("Present").click();
  await slideOf(app).waitFor();
}

test.afterEach(({ app }) => app.page.keyboard.press("Escape"));

test("Present holds back each patch and the output, and remembers whether to", async ({ app }) => {
  const [slide, keys, guessing] = [slideOf(app), app.page.keyboard, app.page.getByLabel("Error first")];
  await present(app, "print(math.floor(41.5))");
  await expect(slide).toContainText("NameError");
  await expect(slide).not.toContainText("import math");
  await keys.press("PageDown");
  await expect(slide).toContainText("import math");
  await keys.press("ArrowRight");
  await expect(slide).toContainText("What will it print?");
  await expect(slide).not.toContainText("41");
  await app.button("Autoplay").click();
  await expect(slide).toContainText("41");

  await guessing.uncheck();
  await keys.press("Escape");
  await expect(app.button("Present")).toBeFocused();
  await app.button("Present").click();
  await expect(slide).toContainText("import math");
  await guessing.check();
  await keys.press("Space");
  await expect(guessing).toBeChecked();
  await expect(slide).toContainText("import math");
});

test("a bug's diagnosis waits for the next key", async ({ app }) => {
  await present(app, "names = ['b', 'a'].sort()\nprint(names[0])", "bug");
  await expect(slideOf(app)).toHaveText(/^TypeError.*What is wrong\?$/);
  await app.page.keyboard.press("Space");
  await expect(slideOf(app)).toContainText("sort");
});

test("Up and Down scroll long output and long code", async ({ app }) => {
  await present(app, "print('line')\n".repeat(45));
  await app.page.keyboard.press("End");
  const lasts = [slideOf(app).locator(".card"), app.dialog.locator(".code-line").last()];
  const bottoms = () => Promise.all(lasts.map((last) => last.evaluate((one) => one.getBoundingClientRect().bottom)));
  expect(Math.min(...(await bottoms()))).toBeGreaterThan(900);
  for (let presses = 0; presses < 16; presses++) await app.page.keyboard.press("ArrowDown");
  expect(Math.max(...(await bottoms()))).toBeLessThan(900);
});

test("Present follows the selected scenario", async ({ app }) => {
  await app.run("if items:\n    print('some')\nelse:\n    print('none at all')");
  await app.tab("Scenarios");
  await app.result.getByRole("button").filter({ hasText: "when items is empty" }).click();
  await app.button("Present").click();
  await expect(slideOf(app)).toContainText("Scenario: when items is empty");
  await app.page.keyboard.press("End");
  await expect(slideOf(app)).toContainText("none at all");
});

test("Line by line can be presented, and the tab keeps the place", async ({ app }) => {
  await app.run("a = [1]\nb = a\nprint(b)\nb.pop()");
  await app.tab("Line by line");
  await app.button("Present").click();
  await expect(app.dialog.getByRole("status")).toContainText("About to run line 1");
  for (const key of ["Space", "PageDown", "ArrowRight"]) await app.page.keyboard.press(key);
  await expect(app.dialog.getByRole("list", { name: "Call stack" })).toContainText("b: points to list #1");
  await expect(app.dialog.getByRole("region", { name: "Output so far" })).toContainText("[1]");
  await expectNoSeriousFault(app, "Line by line, presented");
  await app.page.keyboard.press("Escape");
  await expect(app.result).toContainText("About to run line 4");
  await app.tab("Timeline");
});

test("the turtle's drawing grows line by line", async ({ app }) => {
  await app.run(
    "import turtle\nturtle.color('#ff0000')\nturtle.forward(80)\nturtle.color('#0000ff')\nturtle.circle(40)",
  );
  await app.button("Present").click();
  await app.button("Line by line").click();
  const drawing = app.dialog.getByRole("img", { name: "What the turtle drew" });
  await drawing.waitFor();
  for (let presses = 0; presses < 3; presses++) await app.page.keyboard.press("Space");
  await expect(drawing).toHaveAttribute("src", /ff0000/);
  await expect(drawing).not.toHaveAttribute("src", /0000ff/);
  await app.page.keyboard.press("End");
  await expect(drawing).toHaveAttribute("src", /0000ff/);
});
