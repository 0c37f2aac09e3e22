import { App, COLD_START_MS, expect, test } from "./app";

const total = (path: string) => `print(sum(int(row["amount"]) for row in csv.DictReader(open("${path}"))))\n`;
const EXPORT = Buffer.from("amount\n1000\n234\n");

test("a dropped file takes the place of the made-up one, also when it comes before the code", async ({ app }) => {
  await app.run(total("sales.csv"));
  await app.drop("my_export.csv", EXPORT);
  await expect(app.output).toHaveText("1234");
  await expect(app.verdict).toContainText("my_export.csv in the place of sales.csv");

  await app.button("Clear").click();
  await app.drop("early.csv", EXPORT);
  await expect(app.verdict).toContainText("early.csv pinned");
  await app.paste(total("orders.csv"));
  await expect(app.output).toHaveText("1234");
});

test("a file that was never read is pointed out, and the user is asked where it goes", async ({ app }) => {
  await app.run(total("north.csv") + total("south.csv"));
  await app.drop("my_export.csv", EXPORT);
  await expect(app.verdict).toContainText("Your my_export.csv was never read. Which file is it?");
  await app.button("Use it as south.csv").click();
  await expect(app.output).toHaveText(/\s1234\s*$/);
  await expect(app.verdict).not.toContainText("never read");
});

test("a dropped .txt is data for a snippet that reads text, and can be opened as code instead", async ({ app }) => {
  await app.run("print(open('poem.txt').read().upper())");
  await app.drop("mine.txt", Buffer.from("print('hello')"));
  await expect(app.output).toHaveText("PRINT('HELLO')");
  await app.button("Open it as the snippet").click();
  await expect(app.output).toHaveText("hello");
});

test("a file with semicolons and a byte order mark gets its cause named, and a way to read it", async ({ app }) => {
  await app.run(total("sales.csv"));
  await app.drop("excel.csv", Buffer.from("\ufeffamount;note\r\n1000;a\r\n234;b\r\n"));
  await expect(app.verdict).toContainText(/semicolons.*byte order mark/);
  await expect(app.verdict).toContainText("It fails on what you gave it");
  await app.button(/^Read it with/).click();
  await expect(app.output).toHaveText("1234");
});

test("a file of 50 MB is read, kept over a reload and left out of a link; a larger one is refused", async ({
  page,
}) => {
  test.slow();
  const app = new App(page);
  const drop = (name: string, lines: number) =>
    page.evaluate(
      ({ name, lines }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([`${"x".repeat(1023)}\n`.repeat(lines)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      { name, lines },
    );
  await page.goto("./");
  await app.paste("print(len(open('server.log').readlines()))");
  await expect(app.verdict).toHaveAttribute("data-phase", "done", { timeout: COLD_START_MS });
  await drop("huge.log", 51 * 1024);
  await expect(app.notices).toContainText("the limit for a data file is 50 MB");
  await drop("large.log", 50 * 1024);
  await expect(app.output).toHaveText("51200");
  await app.ends();
  await page.reload();
  await expect(app.output).toHaveText("51200", { timeout: COLD_START_MS });

  await app.button("Share").click();
  await expect(app.dialog).toContainText("is over 500 KB, so it is left out");
  await page.keyboard.press("Escape");
  await app.paste(await app.shared("Link"));
  await expect(app.notices).toContainText("server.log was too large to send");
});
