import { spawnSync } from "node:child_process";
import { type App, expect, test } from "./app";
import { expectNoSeriousFault } from "./axe";

const GAME = `import random
secret = random.randint(1, 100)
while True:
    try:
        guess = int(input("Guess: "))
    except ValueError:
        print("A number, please")
        continue
    if guess == secret:
        break
    print("Higher" if guess < secret else "Lower")
print("Found", secret)`;

/** Halves the range until the game ends, and gives the secret. */
async function play(app: App): Promise<number> {
  for (let [low, high] = [1, 100]; ; ) {
    const guess = Math.floor((low + high) / 2);
    await app.page.getByLabel("Your answer to: Guess:").fill(String(guess));
    await app.page.keyboard.press("Enter");
    const reply = new RegExp(`Guess: ${guess}\\s+(Higher|Lower|Found)`);
    await expect(app.output).toContainText(reply);
    const [, said] = reply.exec(await app.output.innerText()) ?? [];
    if (said === "Found") return guess;
    [low, high] = said === "Higher" ? [guess + 1, high] : [low, guess - 1];
  }
}

test("a game is played to its end at the prompt, and again with another seed", async ({ app }) => {
  await app.paste(GAME);
  await app.button("Type your own answers").click();
  await app.ends("waiting");
  await expect(app.page.getByLabel("Your answer to: Guess:")).toBeFocused();
  await app.page.keyboard.type("ten\n");
  await expect(app.output).toContainText("A number, please");
  await expect(app.editor.locator(".line-value")).toHaveCount(0);
  await expectNoSeriousFault(app, "the prompt");
  const secret = await play(app);
  await app.ends();
  await app.tab("Input");
  await expect(app.page.getByLabel("Standard input")).toHaveValue(/^ten\n50\n/);

  await app.tab("Output");
  await app.button("Start again").click();
  await app.ends("waiting");
  await app.button("New random seed").click();
  expect(await play(app)).not.toBe(secret);
});

test("a complete program gets nothing supplied, its fix only on request, and stays so in a link", async ({ app }) => {
  await app.run("for n in [4]\n    print(math.sqrt(n))");
  await app.page.getByLabel("This program is complete").check();
  await app.ends("bug");
  await expect(app.steps).toHaveCount(0);
  await expect(app.result).toContainText("ends with a colon");
  await expect(app.page.getByRole("region", { name: "Fix" })).toBeHidden();
  const link = await app.shared("Link");
  await app.button("Show a fix").click();
  await app.button("Apply this fix").click();
  await expect(app.output).toHaveText("2.0");

  await app.button("Clear").click();
  await app.paste(link);
  await expect(app.page.getByLabel("This program is complete")).toBeChecked();
  await app.run("print(total)", "bug");
});

test("--strict supplies nothing", () => {
  const { stdout } = spawnSync(process.execPath, ["dist-cli/main.js", "--strict", "--json", "-"], {
    input: "print(total)\n",
    encoding: "utf8",
    env: { UNDERSTUDY_PACKAGES: "none", ...process.env },
  });
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "bug", steps: [], error: { type: "NameError", line: 1 } });
});

test("an exercise goes from the teacher to a student, and back", async ({ app }) => {
  await app.run("def double(n):\n    return n + 2\n\nprint(double(5))");
  await app.menu("More", "Set an exercise");
  await app.page.getByLabel("Note").fill("Mend `double`. <b>Now</b>");
  await app.page.getByLabel("Tests", { exact: true }).fill("assert double(2) == 4\nassert double(3) == 6");
  await app.page.getByLabel("Expected output").fill("10");
  await expectNoSeriousFault(app, "setting an exercise");
  await app.button("Share it").click();
  const link = await app.page.getByRole("textbox", { name: "Link" }).inputValue();
  await app.page.keyboard.press("Escape");

  await app.button("Clear").click();
  await app.paste(link);
  const exercise = app.page.getByRole("region", { name: "Exercise" });
  await expect(exercise).toContainText("Mend double. <b>Now</b>");
  await expect(app.verdict).toContainText("2 of 3 tests fail");
  await expect(exercise).toContainText("double(3) gave 5");
  await expectNoSeriousFault(app, "an exercise");
  await app.run("def double(n):\n    return n * two\n\nprint(double(5))", "bug");
  await app.paste("def double(n):\n    return n * 2\n\nprint(double(5))");
  await expect(app.verdict).toContainText("All 3 tests pass");
  await app.button("Hand in").click();
  const handedIn = await app.page.getByRole("textbox", { name: "Link" }).inputValue();
  await app.page.keyboard.press("Escape");

  await app.button("Clear").click();
  await expect(exercise).toBeHidden();
  await app.paste(handedIn);
  await expect(app.editor).toContainText("n * 2");
  await expect(app.verdict).toContainText("All 3 tests pass");
});
