import AxeBuilder from "@axe-core/playwright";
import { type App, expect } from "./app";

export async function expectNoSeriousFault({ page }: App, screen: string) {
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
