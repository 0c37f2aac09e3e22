import { expect, test } from "./app";

const post = (...lines: string[]) => `${lines.join("\n")}\n`;

const FILES = {
  "rates.py": "VAT = 20\n",
  "bill.py": "from rates import VAT\n\ndef gross(n):\n    return n * (100 + VAT) // 100\n\nprint('bill', __name__)\n",
  "main.py": "from bill import gross\nprint(gross(500))\n",
};

const THREAD = post(
  "How do I drop repeats?",
  ...["```python", "xs = [3, 1, 3, 2]", "print(xs.unique())", "```"],
  ...["Expected output:", "```", "[3, 1, 2]", "```"],
  ...["## Answer 1 by Ann", "```python", "print(sorted(set(xs)))", "```"],
  ...["## Answer 2 by Bo", "```python", "print(list(dict.fromkeys(xs)))", "```"],
);

test("a printed table becomes the data, and the author's output is checked", async ({ app }) => {
  test.skip(!process.env.UNDERSTUDY_PACKAGES || process.env.UNDERSTUDY_PACKAGES === "none", "pandas cannot be had");
  const code = [
    "    crew  hours",
    "0    red     12",
    "1   blue     30",
    "2    red     19",
    "",
    "print(df.hours.sum())",
  ];
  await app.run(post(...code, "", "Output:", "61"));
  await expect(app.verdict).toContainText("Matches the author's output");
  await expect(app.steps.filter({ hasText: "Read df from the table on lines 1 to 4" })).toBeVisible();
  await expect(app.editor.locator(".post-data").first()).toBeVisible();

  await app.tab("Stand-ins");
  await app.page.getByRole("textbox", { name: "Your own value for df" }).fill("crew\thours\nred\t1\nblue\t2");
  await app.button("Pin").click();
  await expect(app.output.getByRole("region", { name: "Our run" })).toHaveText(/3\s*$/);

  await app.run(post(...code, "", "Output:", "60"));
  await expect(app.verdict).toContainText("the post has 60, and this run gives 61");
});

test("three files run as one program, and another can be chosen", async ({ app }) => {
  await app.run(
    Object.entries(FILES)
      .map(([name, text]) => `# ${name}\n${text}`)
      .join("\n"),
  );
  await expect(app.output).toHaveText("bill bill\n600");
  await app.page.getByLabel("File to run").selectOption("bill.py");
  await expect(app.output).toHaveText("bill __main__");
  await app.button("Clear them").click();
  await expect(app.output).toHaveText("bill bill\n600");

  await app.typeAtEnd("gross(None)");
  await app.page.keyboard.press("Control+Enter");
  await app.ends("bug");
  await expect(app.verdict).toContainText("TypeError on line 8");
});

test("several dropped files are one program, with their data", async ({ app }) => {
  await app.page.evaluate(
    (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    { ...FILES, "rates.py": "VAT = int(open('vat.txt').read())\n", "vat.txt": "10\n" },
  );
  await expect(app.output).toHaveText("bill bill\n550");
});

test("the answers of a thread are compared, timed, chosen and shared", async ({ app }) => {
  await app.run(THREAD);
  await expect(app.verdict).toContainText("1 of 2 answers gives the expected output");
  const card = (name: string) => app.result.getByRole("region", { name });
  await expect(card("Answer 1 by Ann")).toContainText("[1, 2, 3]");
  await expect(card("Answer 1 by Ann")).toContainText("Differs from Answer 2 by Bo");
  await expect(card("Answer 2 by Bo")).toContainText("Gives the expected output");

  await app.button("Time them on growing data").click();
  const times = app.result.getByRole("region", { name: "Times" });
  await expect(times).toHaveAttribute("aria-busy", "false");
  await expect(times.getByRole("cell").filter({ hasText: /\d [µm]?s/ })).toHaveCount(8);

  await app.button("Show Answer 2 by Bo").click();
  await expect(app.verdict).toContainText("Matches the expected output");
  const link = await app.shared("Link");
  await app.button("Run the question's own code").click();
  await app.ends("bug");

  await app.page.evaluate((hash) => location.assign(hash), new URL(link).hash);
  await app.ends();
  await expect(app.output).toContainText("[3, 1, 2]");
});
