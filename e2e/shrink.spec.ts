import { expect, test } from "./app";

const SNIPPET = `import csv
def label(row):
    return row["name"].title()
total = 0
with open("stock.csv") as file:
    for row in csv.DictReader(file):
        print(label(row))
        total += int(row["units"])
print(total)`;

test("an error on dropped data is shrunk, copied and opened, and the snippet is kept until then", async ({ app }) => {
  await app.run(SNIPPET);
  await expect(app.button("Shrink to a minimal example")).toBeHidden();
  const rows = Array.from({ length: 400 }, (_, i) => `part ${i},${i === 321 ? "twelve" : i},shelf\n`);
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.button("Open").click()]);
  await chooser.setFiles({
    name: "stock.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(`name,units,place\n${rows.join("")}`),
  });
  await app.ends("stuck");

  await app.button("Shrink to a minimal example").click();
  const example = app.page.getByRole("region", { name: "Minimal example" });
  await expect(example).toContainText("stock.csv is down to 2 of 401 lines, with the same ValueError");
  await expect(example).not.toContainText("label");
  await expect(app.editor).toContainText("label");
  await app.button("Copy for a question").click();
  await expect(app.button("Copied")).toBeVisible();
  const markdown = await app.page.evaluate(() => navigator.clipboard.readText());
  expect(markdown).toContain("```text\nunits\ntwelve\n```");
  expect(markdown).toContain("ValueError: invalid literal for int() with base 10: 'twelve'");

  await app.button("Open it").click();
  await expect(app.editor).not.toContainText("label");
  await app.ends("stuck");
  await expect(example).toBeHidden();
  await app.notices.getByRole("button", { name: "Undo" }).click();
  await expect(app.editor).toContainText("label");
});
