import { expect, test } from "./app";
import { expectNoSeriousFault } from "./axe";

test("the gallery and the Rules page run their examples", async ({ app }) => {
  await app.button("Examples").click();
  await app.button(/^Sorting returns nothing/).click();
  await app.ends("bug");

  await app.menu("More", "Rules");
  await app.page.getByRole("searchbox").fill("add-import");
  await app.page.getByRole("article", { name: "add-import" }).getByRole("button").click();
  await expect(app.steps.filter({ hasText: "add-import" }).first()).toBeVisible();
});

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
    await app.result.locator(".card, .box").first().waitFor();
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
