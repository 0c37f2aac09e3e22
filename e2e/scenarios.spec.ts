import { spawnSync } from "node:child_process";
import { type App, expect, test } from "./app";

const cards = (app: App, list: "Scenarios" | "Risks") =>
  app.result.getByRole("list", { name: list }).getByRole("button");

test("a lone function is called, and the snippet's own program stays as it was", async ({ app }) => {
  await app.run("def double(x):\n    '''\n    >>> double(21)\n    '''\n    return x * 2\n");
  await expect(app.verdict).toContainText("Showing a scenario: calling double");
  await expect(app.output).toHaveText("42");
  await expect(app.page.getByRole("region", { name: "Added below your snippet" })).toContainText("print(");
  await app.tab("Completed program");
  await expect(app.result).toContainText("print(double(x))");
  await app.button("Back to the main run").click();
  await expect(app.page.getByRole("tab", { name: "Completed program" }), "nothing was added").toBeHidden();
});

test("a click on a grey line finds values for an else branch, and a link carries them", async ({ app, context }) => {
  await app.run("if items:\n    print('first', items[0])\nelse:\n    print('nothing here')\n");
  await app.page.locator(".snippet .gutter-missed").click();
  await expect(app.verdict).toContainText("Showing a scenario: when items is empty");
  await expect(app.output).toHaveText("nothing here");
  await app.button("Copy program").click();
  await expect.poll(() => app.clipboard()).toMatch(/^items = \[\]\n/);
  const link = await app.shared("Link");

  await app.button("Back to the main run").click();
  await expect(app.page.locator(".snippet .gutter-scenario")).toHaveAttribute("title", /Reached when items is empty/);
  const reader = await context.newPage();
  await reader.goto(link);
  await expect(reader.getByRole("region", { name: "Verdict" })).toContainText("when items is empty");
});

test("a stand-in raises what an except catches", async ({ app }) => {
  await app.run("try:\n    send(report)\n    print('sent')\nexcept ConnectionError:\n    print('will retry')\n");
  await app.tab("Scenarios");
  await cards(app, "Scenarios").filter({ hasText: "when send raises ConnectionError" }).click();
  await expect(app.output).toHaveText("will retry");
  await expect(app.result).toContainText("Every line is reached.");

  await app.run("print('another snippet')\n");
  await expect(cards(app, "Scenarios")).toHaveCount(0);
});

test("a described input reveals a ZeroDivisionError, apart from the verdict", async ({ app }) => {
  await app.run("n = int(input())\nfor _ in range(n):\n    print(600 // int(input()))\n");
  await app.tab("Input");
  await app.page
    .getByLabel("Describe the input")
    .fill("first line N, then N integers between 0 and 100. Nobody cheats");
  await app.button("What could go wrong?").click();
  const risk = cards(app, "Risks").filter({ hasText: "ZeroDivisionError on line 3" });
  await expect(risk).toContainText("when the input is 1 ⏎ 0");
  await expect(app.result).toContainText("Not understood: Nobody cheats");
  await risk.click();
  await expect(app.page.getByLabel("Standard input")).toHaveValue("1\n0\n");
  await app.tab("Output");
  await expect(app.output).toContainText("ZeroDivisionError");
  await app.ends("runs");
});

test("the search can be stopped", async ({ app }) => {
  const tests = Array.from({ length: 40 }, (_, i) => `if hash(str(n)) == ${i}:\n    print(${i})\n`).join("");
  await app.run(`print(sum(range(2_000_000)))\n${tests}`);
  await app.tab("Scenarios");
  await app.button("Stop searching").click();
  await expect(app.result).toContainText("Stopped.");
  await app.run("print('still here')\n");
  await expect(app.output).toHaveText("still here");
});

test("--explore adds scenarios and risks to a row", () => {
  const { stdout } = spawnSync(process.execPath, ["dist-cli/main.js", "--json", "--explore", "-"], {
    input: "def inverse(x):\n    return 1 / x\n",
    encoding: "utf8",
    env: { UNDERSTUDY_PACKAGES: "none", ...process.env },
  });
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: "runs",
    program: "def inverse(x):\n    return 1 / x\n",
    scenarios: [{ label: "calling `inverse`", lines: [2], program: expect.stringContaining("print(inverse(x))") }],
    risks: [{ error: { type: "ZeroDivisionError", line: 2 } }],
    unreached: [],
  });
});
