import { expect, test } from "./app";

test("supplied values stand above the code, and can be edited, reset and swapped for others", async ({ app }) => {
  const { page } = app;
  const pane = page.getByRole("region", { name: "Output", exact: true });
  await app.run("print(sum(prices))");
  const value = page.getByRole("textbox", { name: "Supplied value of prices" });
  await expect(value).toHaveValue("[9.5, 4.25, 12.75]");
  await expect(pane).toContainText("on sample data");

  await value.fill("[40, 2]");
  await value.press("Enter");
  await expect(app.output).toHaveText("42");
  await expect(pane).not.toContainText("on sample data");

  await app.button("Reset prices").click();
  await expect(app.output).toHaveText("26.5");
  await app.button("Other values").click();
  await expect(value).toHaveValue("[12.75, 7.5, 3.25]");
});

test("a silent snippet shows what it changed, and a chain each link", async ({ app }) => {
  await app.run("names.sort()\nslug = title.strip().lower()");
  await expect(app.output.getByRole("region", { name: "names" }).locator(".after mark")).toHaveText([
    "'Ada'",
    "'Grace'",
  ]);
  await app.output.getByText("Line 2, link by link").click();
  await expect(app.output.locator(".chain code")).toHaveText(["title", ".strip()", ".lower()"]);
});

test("output from a stand-in is marked, under a banner that is not green", async ({ app }) => {
  await app.run("print('start')\nprint(forecast(3) + 1)");
  await expect(app.verdict).toContainText("forecast is a stand-in, so the output on line 2 means nothing");
  await expect(app.verdict.locator(".banner")).toHaveClass(/warn/);
  await expect(app.output.locator(".from-stand-in")).toHaveText("4");
});
