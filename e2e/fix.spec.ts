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

test("a failing pytest shows each test, the value that came back, and a fix that passes", async ({ app }) => {
  test.skip((process.env.UNDERSTUDY_PACKAGES || "none") === "none", "no package source; set UNDERSTUDY_PACKAGES");
  await app.paste(
    "def square(n):\n    return n * 2\n\ndef test_two():\n    assert square(2) == 4\n\ndef test_five():\n    assert square(5) == 25\n\ndef test_one():\n    assert square(1) == 1\n",
  );
  await expect(app.page.getByText("2 of 3 tests fail")).toBeVisible({ timeout: 120_000 });
  const tests = app.page.getByRole("region", { name: "Tests" });
  await expect(tests.getByRole("listitem").filter({ hasText: "test_five" })).toContainText("got 10, expected 25");
  await expect(tests).toContainText("1 test passed");

  await expect(app.page.getByRole("region", { name: "Fix" })).toContainText("passes all 3 tests", { timeout: 60_000 });
  await app.button("Apply this fix").click();
  await expect(app.page.getByText("All 3 tests pass")).toBeVisible({ timeout: 60_000 });
});

test("both readings of a bug are offered, each with what it prints", async ({ app }) => {
  await app.run("tens = '4'\nunits = 2\nprint(tens + units)", "bug");
  await expect(app.page.locator(".fix-output")).toHaveText(["6", "42"]);
  await app.button("Apply this one instead").click();
  await app.ends("runs");
  await expect(app.output).toContainText("42");
});
