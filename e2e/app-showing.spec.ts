import { readFileSync } from "node:fs";
import { expect, test } from "./app";

test("Export and Copy give the code as edited, and say what else it needs", async ({ app }) => {
  await app.run("print('old')\n");
  await app.typeAtEnd("print('new')");
  const saved = app.page.waitForEvent("download");
  await app.menu("Export", "Python file");
  expect(readFileSync(await (await saved).path(), "utf8")).toContain("print('new')");

  await app.typeAtEnd("\nprint(open('/etc/app.conf').read())");
  await app.button("Copy program").click();
  await expect(app.notices).toContainText("also needs /etc/app.conf");
  await expect.poll(() => app.clipboard()).toContain("app.conf");
  await app.button("Save it all as a zip").click();
  await expect(app.notices).toContainText("outside/etc/app.conf belongs at /etc/app.conf");
});

test("Output reads colour codes and carriage returns", async ({ app }) => {
  await app.run("print('10%', end='\\r')\nprint('\\033[31mdone\\033[0m')");
  await expect(app.output).toHaveText("done");
  const colourOf = (element: Element) => getComputedStyle(element).color;
  expect(await app.output.getByText("done").evaluate(colourOf)).not.toBe(await app.output.evaluate(colourOf));
});

test("Carry on names all that it left out", async ({ app }) => {
  await app.run("for n in [1, 0]:\n    print(n)\n    print(1 / n)\nprint('after')", "bug");
  await app.button("Carry on from the next statement").click();
  await expect(app.verdict).toContainText("Your choices: lines 1–3 left out");
  await expect(app.steps).toHaveText([/Your choice Left out the whole for loop on lines 1–3/]);
});

test("on a low screen, a long fix says that it goes on", async ({ app }) => {
  await app.page.setViewportSize({ width: 1366, height: 650 });
  const uses = [1, 2, 3, 4].map((n) => `for key, value in ages.iteritems():\n    print(${n}, key)\n\n`);
  await app.run(`ages = {'Ada': 36}\n${uses.join("")}`, "bug");
  await app.button("Apply this fix").waitFor();
  await expect(app.button("More below")).toBeVisible();
  await expect(async () => {
    await app.button("More below").click({ timeout: 1000 });
    await expect(app.button("More below")).toBeHidden({ timeout: 500 });
  }).toPass();
  await expect(app.verdict.getByText("We ran it")).toBeInViewport();
  await app.page.setViewportSize({ width: 1440, height: 900 });
});

test("a phone gets a link's step, whole tables, room to tap and one column", async ({ app }) => {
  const row = "print(*(f'{n:<12}' for n in range(size + 9)))\n";
  await app.run(`${row.repeat(14)}print(math.pi)`);
  await app.steps.last().click();
  const link = await app.shared("Link");

  const viewport = { width: 390, height: 750 };
  const touch = await app.page.context().newCDPSession(app.page);
  await touch.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  await app.page.setViewportSize(viewport);
  await app.run("print('other')");
  await app.page.evaluate((hash) => location.assign(hash), new URL(link).hash);
  await expect(app.output).toContainText("10");
  await expect(app.page.locator(".step.open .step-head")).toBeInViewport();
  await expect(app.output.locator("pre").first()).toHaveCSS("white-space", "pre");
  await app.tab("Stand-ins");
  expect((await app.page.getByLabel("Your own value for size").boundingBox())?.width).toBeGreaterThan(220);
  for (const name of ["Run", "Share", "Clear", "Pin"]) {
    expect((await app.button(name).boundingBox())?.height, name).toBeGreaterThanOrEqual(44);
  }
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);

  await app.page.setViewportSize({ width: 915, height: 412 });
  await expect.poll(async () => (await app.verdict.boundingBox())?.width).toBe(915);
  await touch.send("Emulation.setTouchEmulationEnabled", { enabled: false });
  await app.page.setViewportSize({ width: 1440, height: 900 });
  await app.button("Back to my own work").click();
  await app.editor.waitFor();
});
