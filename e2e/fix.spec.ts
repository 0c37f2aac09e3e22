import { spawnSync } from "node:child_process";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./app";

test("a fix is offered with its diff, and Apply can be undone", async ({ app }) => {
  await app.run("age = 36\nprint('Age: ' + age)", "bug");
  const fix = app.page.getByRole("region", { name: "Fix" });
  await expect(fix.locator(".added-line")).toHaveText("print('Age: ' + str(age))");
  await expect(fix).toContainText("No test backs it");
  await expect(app.editor).not.toContainText("str(age)");

  await app.button("Apply this fix").click();
  await app.ends("runs");
  await expect(app.output).toContainText("Age: 36");
  await expect(fix).toBeHidden();

  await app.button("Undo").click();
  await app.ends("bug");
  await expect(app.editor).not.toContainText("str(age)");
  await expect(fix).toBeVisible();

  await app.typeAtEnd(" ");
  await expect(fix).toBeHidden();
});

test("a failing assert shows the parts, their values and the tests behind the fix", async ({ app }) => {
  await app.run(
    "def fee(age):\n    if age > 65:\n        return 0\n    return 5\n\nassert fee(70) == 0\nassert fee(30) == 5\nassert fee(65) == 0",
    "bug",
  );
  const fix = app.page.getByRole("region", { name: "Fix" });
  await expect(fix.locator(".added-line")).toHaveText("    if age >= 65:");
  await expect(fix).toContainText("passes all 3 tests");
  expect((await new AxeBuilder({ page: app.page }).include(".fix").analyze()).violations).toEqual([]);
  await app.button("See the parts and their values").click();
  await expect(app.dialog.getByRole("row", { name: "fails fee(65) == 0" })).toContainText("returns 5");
  await expect(app.dialog.getByText("suspect 1")).toBeVisible();
  await app.page.keyboard.press("Escape");
});

test("--fix prints the corrected snippet", () => {
  const { stdout, stderr, status } = spawnSync(process.execPath, ["dist-cli/main.js", "--fix", "-"], {
    input: "names = ['b', 'a'].sort()\nprint(names[0])\n",
    encoding: "utf8",
    env: { UNDERSTUDY_PACKAGES: "none", ...process.env },
  });
  expect(stdout).toBe("names = sorted(['b', 'a'])\nprint(names[0])\n");
  expect(stderr).toMatch(/^bug: .*^Fix: .*returns None/ms);
  expect(status).toBe(1);
});
