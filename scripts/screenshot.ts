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
