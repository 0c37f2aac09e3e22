import { type App, expect, test } from "./app";
import { expectNoSeriousFault } from "./axe";

async function stepThrough(app: App, code: string, verdict = "runs") {
  await app.run(code, verdict);
  await app.tab("Line by line");
  await expect(slider(app)).toHaveValue("0");
}

const slider = (app: App) => app.page.getByRole("slider", { name: "Place in the run" });
const words = (app: App) => app.result.getByRole("status");
const frames = (app: App) => app.page.getByRole("list", { name: "Call stack" }).getByRole("listitem");
const objects = (app: App) => app.page.getByRole("list", { name: "Objects" }).getByRole("listitem");
const object = (app: App, name: string) => app.page.getByRole("listitem", { name, exact: true });

/** The name of the box that each arrow's tip touches. */
function arrowTargets(app: App) {
  return app.result.locator(".arrow path").evaluateAll((paths: SVGPathElement[]) =>
    paths.map((path) => {
      const tip = path.getPointAtLength(path.getTotalLength());
      const near = (at: number, from: number, length: number) => at > from - 2 && at < from + length + 2;
      return [...document.querySelectorAll<HTMLElement>(".box")].find(
        (box) => near(tip.x, box.offsetLeft, box.offsetWidth) && near(tip.y, box.offsetTop, box.offsetHeight),
      )?.ariaLabel;
    }),
  );
}

test("an alias shares its list and a copy does not, in arrows and in words", async ({ app }) => {
  await stepThrough(app, "a = [1, 2]\nb = a\nc = a[:]\nb.append(math.floor(3.5))\nprint(a, c)\nprint('end')");
  await slider(app).fill("4");
  await expect(words(app)).toHaveText("About to run line 5After line 4, b[2] is now 3.");
  await expect(frames(app)).toHaveText([/a: points to list #1\. b: points to list #1\. c: points to list #2\./]);
  await expect(objects(app)).toHaveText([/0: 1\. 1: 2\. 2: 3, new\. $/, /0: 1\. 1: 2\. $/]);
  expect(await arrowTargets(app)).toEqual(["list #1", "list #1", "list #2"]);
  await expect(app.result.locator(".slot.changed")).toHaveCount(1);

  const printed = app.page.getByRole("region", { name: "Output so far" }).locator("pre");
  await expect(printed).toHaveText("(nothing)");
  await app.button("Forward").click();
  await expect(printed).toHaveText("[1, 2, 3] [1, 2]");
  await app.page.keyboard.press("ArrowLeft");
  await expect(printed).toHaveText("(nothing)");
});

test("a linked list stands still while it is built and made into a ring", async ({ app }) => {
  const node = "class Node:\n    def __init__(self, value, next):\n        self.value, self.next = value, next\n";
  await stepThrough(app, `${node}head = None\nfor v in 'cba':\n    head = Node(v, head)\nhead.next.next.next = head`);
  await slider(app).fill("4");
  const first = await object(app, "Node #1").boundingBox();
  await slider(app).press("End");
  await expect(words(app)).toContainText("head.next.next.next now points to Node #3");
  expect(await object(app, "Node #1").boundingBox()).toMatchObject({ x: first?.x, y: first?.y });
  await expect(object(app, "Node #2")).toContainText("value: 'b'. next: points to Node #1.");
  expect(await arrowTargets(app)).toEqual(["Node #3", "Node #2", "Node #1", "Node #3"]);
  await expectNoSeriousFault(app, "a linked list");
});

test("a recursion shows each return value, and its calls as a tree", async ({ app }) => {
  await stepThrough(app, "def fact(n):\n    return n * fact(n - 1) if n > 1 else 1\nprint(fact(3))");
  await slider(app).fill("4");
  for (const returned of ["fact(1) returns 1", "fact(2) returns 2", "fact(3) returns 6"]) {
    await app.button("Forward").click();
    await expect(words(app)).toContainText(returned);
  }
  await expect(frames(app)).toHaveText([/^Top level, line 3/, /^fact\(3\), line 2n: 3\. returns: 6/]);
  await expectNoSeriousFault(app, "frames and a call tree");
  await app.button("fact(2) returned 2 (called by fact(3))").click();
  await expect(words(app)).toHaveText("About to run line 2Now in fact(2).");
  await app.button("Step over").click();
  await expect(words(app)).toContainText("fact(2) returns 2");
});

test("the depth is true, and an exception is a step in each call", async ({ app }) => {
  await stepThrough(app, "def down(n):\n    return down(n - 1) if n else 1 / n\ndown(50)", "bug");
  await slider(app).fill("53");
  await expect(words(app)).toContainText("Line 2 raises ZeroDivisionError");
  await app.button("46 more calls").click();
  await expect(frames(app).nth(1)).toHaveText("28 more calls");
  await expect(frames(app)).toHaveCount(25);
  await app.button("Forward").click();
  await expect(words(app)).toContainText("The call on line 2 fails with ZeroDivisionError");
});

test("large structures fold", async ({ app }) => {
  await stepThrough(app, "numbers = list(range(500))\nchain = None\nfor i in range(35): chain = [chain]");
  await slider(app).press("End");
  await expect(objects(app)).toHaveCount(30);
  await app.button(/^Show list #/).click();
  await expect(objects(app)).toHaveCount(36);
  await app.button("Show 477 more").click();
  await expect(object(app, "list #1")).toContainText("79: 79. …400 more, not recorded480: 480.");
  await app.button("All of list #1").click();
  await expect(app.button("Show 477 more")).toBeVisible();
});

test("a cut recording says so and goes on, and a link opens on its step", async ({ app }) => {
  await stepThrough(app, "total = 0\nfor i in range(1600):\n    total += i");
  await slider(app).press("End");
  await expect(app.result).toContainText("The recording stops here, but the run goes on for 203 more steps.");
  await app.button("Record on from here").click();
  await expect(app.result).toContainText("3,001 of 3,203");
  await expect(words(app)).toContainText("i is now 1499");

  const link = await app.shared("Link");
  await app.run("print('other')");
  await app.tab("Timeline");
  await app.page.evaluate((hash) => location.assign(hash), new URL(link).hash);
  await expect(app.result).toContainText("3,001 of 3,203");
  await expect(words(app)).toContainText("i is now 1499");
  await app.button("Back to my own work").click();
  await app.tab("Timeline");
});
