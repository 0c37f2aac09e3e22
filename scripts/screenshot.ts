import { test } from "@playwright/test";
import { App } from "../e2e/app.ts";

test("take docs/screenshot.png", async ({ page }) => {
  const app = new App(page);
  await page.goto("./");
  await app.button("Examples").click();
  await app.button(/^Sales by region/).click();
  await app.ends();
  await app.steps.last().click();
  await app.result.locator(".monaco-diff:not([inert])").first().waitFor();
  await app.output.locator("img").waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: "docs/screenshot.png" });
});

test("take docs/line-by-line.png", async ({ page }) => {
  const app = new App(page);
  await page.setViewportSize({ width: 1440, height: 640 });
  await page.goto("./");
  await app.button("Examples").click();
  await app.button(/^Reversing a linked list/).click();
  await app.ends();
  await page.getByRole("slider").fill("18");
  await page.getByRole("slider").blur();
  await page.screenshot({ path: "docs/line-by-line.png" });
});
