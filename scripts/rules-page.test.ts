import { expect, test } from "vitest";
import { allRules } from "../rules";
import { rulesPage } from "./rules-page";

test("docs/rules.md is current (npm run docs rewrites it)", async () => {
  await expect(rulesPage(allRules)).toMatchFileSnapshot("../docs/rules.md");
});
