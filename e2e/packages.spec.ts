import { execFile } from "node:child_process";
import { expect, test } from "@playwright/test";
import { App } from "./app";
import { servePackageIndex } from "./package-index";

const SNIPPET = 'import greeter\nprint(greeter.greet("Ada"))\n';
const greeter = (version: string) => `import mark\ndef greet(name): return f"Hello {name}{mark.MARK} from ${version}"`;

let index: Awaited<ReturnType<typeof servePackageIndex>>;

test.skip((process.env.UNDERSTUDY_PACKAGES || "none") === "none", "no package source; set UNDERSTUDY_PACKAGES");

test.beforeAll(async () => {
  const requires = ["mark<2", "six", 'winonly; sys_platform == "win32"', 'docs; extra == "docs"'];
  index = await servePackageIndex([
    { name: "greeter", version: "1.9", code: greeter("1.9"), requires },
    { name: "greeter", version: "1.10", code: greeter("1.10"), requires },
    { name: "greeter", version: "2.0b1", code: "" },
    { name: "greeter", version: "3.0", code: "", tag: "cp314-cp314-manylinux_2_28_x86_64" },
    { name: "mark", version: "1.0", code: 'MARK = "!"' },
    { name: "mark", version: "2.0", code: 'MARK = "?"' },
    { name: "forged", version: "1.0", code: "", hasWrongHash: true },
    { name: "native", version: "1.0", code: "", tag: "cp314-cp314-win_amd64" },
    { name: "fussy", version: "1.0", code: 'raise RuntimeError("needs a sound card")' },
  ]);
});

test.afterAll(() => index.close());

test("a package comes from the index on a click, and never from a link alone", async ({ page, context }) => {
  await context.route("**/runtime/package-source.json", async (route) => {
    const address = await (await route.fetch()).json();
    await route.fulfill({ json: { ...address, index: index.url } });
  });
  const app = new App(page);
  await page.goto("./");
  await app.ends();
  await app.run(`pip install -U "greeter>=1"\n${SNIPPET}`);
  await expect(app.button("Try the real package greeter>=1")).toBeVisible();
  expect(index.asked).toEqual([]);

  await app.button("Try the real package greeter>=1").click();
  await expect(app.output).toContainText("Hello Ada! from 1.10");
  await expect(app.verdict).toContainText("greeter==1.10");
  const link = await app.shared("Link");

  await app.run(SNIPPET);
  await expect(app.button("Try the real package greeter")).toBeVisible();
  await expect(app.output).not.toContainText("Hello Ada!");

  // The link's reader is someone who has never asked for the package.
  await page.goto("runtime/package-source.json");
  await page.evaluate(() => localStorage.clear());
  index.asked.length = 0;
  await page.goto(link);
  await expect(app.button("Try the real package greeter==1.10")).toBeVisible();
  await expect(page.locator("footer")).toHaveAttribute("data-model", "wasm");
  await app.ends();
  expect(index.asked).toEqual([]);
  await app.button("Try the real package greeter==1.10").click();
  await expect(app.output).toContainText("Hello Ada! from 1.10");
});

test("--install takes a package, and leaves a stand-in for one that cannot work", async () => {
  const names = ["greeter==1.9", "forged", "native", "fussy", "absent", "not a name"];
  const args = ["dist-cli/main.js", "--json", "--typing=deduction", ...names.map((name) => `--install=${name}`), "-"];
  const printed = await new Promise<string>((resolve) => {
    const env = { ...process.env, UNDERSTUDY_INDEX: index.url };
    execFile(process.execPath, args, { env }, (_, stdout) => resolve(stdout)).stdin?.end(
      `import fussy, forged\n${SNIPPET}`,
    );
  });
  const { verdict, stdout, files, notices } = JSON.parse(printed);
  expect([verdict, stdout]).toEqual(["runs", "Hello Ada! from 1.9\n"]);
  expect(files.map(({ path }: { path: string }) => path).sort()).toEqual(["forged.py", "fussy.py"]);
  expect(notices.slice(0, 4)).toEqual(
    [
      "does not match its hash",
      "no wheel that works in a browser",
      "The index has no `absent`",
      "not a package's name",
    ].map((words) => expect.stringContaining(words)),
  );
});
