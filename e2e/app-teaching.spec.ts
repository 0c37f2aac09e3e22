import AxeBuilder from "@axe-core/playwright";
import { type App, expect, test } from "./app";

test("Present shows the error first and the patch on the next key", async ({ app }) => {
  await app.run("print(math.floor(2.5))");
  await app.button("Present").click();
  await app.page.getByLabel("Error first").check();
  const slide = app.page.getByRole("region", { name: "This step" });
  await expect(slide).toContainText("NameError");
  await expect(slide).not.toContainText("import math");
  await app.page.keyboard.press("PageDown");
  await expect(slide).toContainText("import math");
  await app.page.keyboard.press("ArrowRight");
  await expect(slide).toContainText("Runs to the end");
  await app.page.keyboard.press("PageUp");
  await expect(slide).toContainText("import math");
  await app.button("Autoplay").click();
  await expect(slide).toContainText("Runs to the end");
  await app.page.keyboard.press("Escape");
  await expect(app.button("Present")).toBeFocused();
});

test("the stepper goes through the pasted lines both ways, with the stack and the output", async ({ app }) => {
  await app.run("def half(n):\n    return math.floor(n / 2)\nprint('go')\nprint(half(9))");
  await app.tab("Line by line");
  await expect(app.result).toContainText("About to run line 1");
  for (const line of [3, 4, 2]) {
    await app.button("Forward").click();
    await expect(app.result).toContainText(`About to run line ${line}`);
  }
  await expect(app.result.getByRole("listitem")).toHaveText([/In half\(\), line 2.*nint9/, /Top level, line 4/]);
  const printed = app.page.getByRole("region", { name: "Output so far" }).locator("pre");
  await expect(printed).toHaveText("go");
  await app.button("Forward").click();
  await expect(printed).toHaveText("go 4");
  await app.page.getByRole("slider").press("Home");
  await expect(printed).toHaveText("(nothing)");
});

test("the gallery and the Rules page run their examples", async ({ app }) => {
  await app.button("Examples").click();
  await app.button(/^Sorting returns nothing/).click();
  await app.ends("bug");

  await app.menu("More", "Rules");
  await app.page.getByRole("searchbox").fill("add-import");
  await app.page.getByRole("article", { name: "add-import" }).getByRole("button").click();
  await expect(app.steps.filter({ hasText: "add-import" }).first()).toBeVisible();
});

async function expectNoSeriousFault({ page }: App, screen: string) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator(".snippet .monaco-editor").first()).toHaveClass(
      colorScheme === "dark" ? /vs-dark/ : /vs(?!-)/,
    );
    // The legacy mode checks in place, and leaves out the sandbox's frame, which shows nothing.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ iframes: false, resultTypes: ["violations"] })
      .analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const found = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

test("axe finds no serious fault on any screen, light or dark", async ({ app }) => {
  await app.run(
    "# a note\ntext = open('a.txt').read()\nprint(math.pi * size, input())\nnone = None\nnone.x\nprint(1)",
    "bug",
  );
  await app.steps.first().click();
  await expectNoSeriousFault(app, "a bug and an open step");
  await app.run("text = open('a.txt').read()\nprint(math.pi * size, input())");
  await app.steps.nth(1).click();
  await app.result.locator(".monaco-diff:not([inert])").waitFor();
  await expectNoSeriousFault(app, "a diff");

  for (const tabs of [
    ["Completed program", "Variables"],
    ["Stand-ins", "Input"],
    ["Files"],
    ["Line by line", "Output"],
  ]) {
    for (const tab of tabs) await app.tab(tab);
    await app.result.locator(".card").first().waitFor();
    await expectNoSeriousFault(app, tabs.join(" and "));
  }
  for (const name of ["Examples", "Present", "Share", "Export"]) {
    await app.button(name).click();
    await app.page.locator("[role=dialog], [role=menu]").waitFor();
    await expectNoSeriousFault(app, name);
    await app.page.keyboard.press("Escape");
  }
  for (const name of ["Past sessions", "Rules", "Help"]) {
    await app.menu("More", name);
    await app.dialog.waitFor();
    await expectNoSeriousFault(app, name);
    await app.page.keyboard.press("Escape");
  }
});
