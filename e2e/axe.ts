import AxeBuilder from "@axe-core/playwright";
import { type App, expect } from "./app";

export async function expectNoSeriousFault({ page }: App, screen: string) {
  // Behind a dialog, the page is hidden from everyone.
  const part = (await page.getByRole("dialog").count()) > 0 ? "[role=dialog]" : "html";
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator(".snippet .monaco-editor").first()).toHaveClass(
      colorScheme === "dark" ? /vs-dark/ : /vs(?!-)/,
    );
    // The legacy mode checks in place, and leaves out the sandbox's frame, which shows nothing.
    const axe = new AxeBuilder({ page })
      .setLegacyMode()
      .include(part)
      .options({ iframes: false, resultTypes: ["violations"] });
    // Only colours differ between the themes.
    const { violations } = await (colorScheme === "dark"
      ? axe.withRules(["color-contrast", "link-in-text-block"])
      : axe
    ).analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const found = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}
