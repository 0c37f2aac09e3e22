import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { type App, expect, test } from "./app";

const QUESTION = {
  question_id: 11,
  answer_count: 3,
  title: "Why isn&#39;t my list &lt;sorted&gt;?",
  body: "<p>I have this:</p><pre><code>marks = [3, 1, 2]\n</code></pre>",
  owner: { display_name: "Zo&#235;" },
  content_license: "CC BY-SA 4.0",
};
const answer = (id: number, body: string) => ({
  question_id: 11,
  answer_id: id,
  body,
  content_license: "CC BY-SA 3.0",
});
const SORTED = {
  ...answer(21, "<p>Use:</p><pre><code>print(sorted(marks), 1 &lt; 2)\n</code></pre>"),
  owner: { display_name: "Bo" },
};
const REPLIES: Record<string, object> = {
  "/questions/11": { items: [QUESTION] },
  "/questions/11/answers1": { items: [answer(20, "<p>Read the manual.</p>"), SORTED], has_more: true, backoff: 1 },
  "/questions/11/answers2": { items: [answer(22, "<pre><code>marks.sort()\nprint(marks)\n</code></pre>")] },
  "/answers/21": { items: [SORTED] },
  "/questions/12": { items: [{ ...QUESTION, answer_count: 0, body: "<p>Only words.</p>" }] },
};

/** A stand-in for the Stack Exchange API. `fault` takes over the next request. */
let requests: { url: URL; at: number }[] = [];
let fault: ((response: ServerResponse) => void) | undefined;
const server = createServer((request, response) => {
  const url = new URL(request.url ?? "", "http://127.0.0.1");
  requests.push({ url, at: Date.now() });
  response.setHeader("Access-Control-Allow-Origin", "*");
  if (url.pathname === "/page") return response.setHeader("Content-Type", "text/html").end(PAGE);
  if (fault) return fault(response);
  response.end(JSON.stringify(REPLIES[url.pathname + (url.searchParams.get("page") ?? "")] ?? { items: [] }));
});
const PAGE = "<h1>Tips</h1><div><p>Round it:</p><pre>print(round(7.6))</pre></div><pre>print('second block')</pre>";
const origin = () => `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

test.beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
test.afterAll(() => {
  server.closeAllConnections();
  server.close();
});
test.beforeEach(async ({ app }) => {
  [requests, fault] = [[], undefined];
  await app.page.evaluate((api) => localStorage.setItem("understudy.stack-exchange", api), origin());
});

async function offer(app: App, address: string) {
  await app.paste(address);
  await expect(app.dialog).toContainText("We would ask 127.0.0.1");
}

test("an address is fetched on a click, with its authors, into exports too", async ({ app }) => {
  await offer(app, "https://stackoverflow.com/questions/11/why-isnt-my-list-sorted");
  expect(requests).toEqual([]);
  await app.button("Fetch and run").click();
  await expect(app.output).toContainText("[1, 2, 3] True");
  await expect(app.editor).toContainText("Why isn't my list <sorted>?");
  await expect(app.notices).toContainText("Took 2 of its 3 answers");
  const [question, first, second] = requests;
  expect(Object.fromEntries(question?.url.searchParams ?? [])).toEqual({
    site: "stackoverflow.com",
    filter: "withbody",
  });
  expect((second?.at ?? 0) - (first?.at ?? 0), "the backoff is kept to").toBeGreaterThanOrEqual(990);

  const source = app.page.getByRole("complementary", { name: "Source" });
  await expect(source).toHaveText(
    "From stackoverflow.com, by Zoë, Bo, a deleted user, under CC BY-SA 4.0, CC BY-SA 3.0",
  );
  await expect(source.getByRole("link", { name: "Bo" })).toHaveAttribute("href", "https://stackoverflow.com/a/21");
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.menu("Export", "Python file")]);
  expect(readFileSync(await file.path(), "utf8")).toContain(
    "Answered by Bo: https://stackoverflow.com/a/21 (CC BY-SA 3.0)",
  );

  const { hash } = new URL(await app.shared("Link"));
  await app.run("print('something else')");
  await app.page.evaluate((link) => location.assign(link), hash);
  await expect(source).toContainText("Zoë");
  expect(requests).toHaveLength(3);
});

test("an answer comes with its question alone", async ({ app }) => {
  await offer(app, "https://stackoverflow.com/a/21/99");
  await app.button("Fetch and run").click();
  await expect(app.output).toContainText("[1, 2, 3] True");
  expect(requests.map(({ url }) => url.pathname)).toEqual(["/answers/21", "/questions/11"]);
});

test("each fault of the service is named, and the snippet is kept", async ({ app }) => {
  await app.run("print('mine')");
  const throttled = { error_id: 502, error_name: "throttle_violation", error_message: "more requests in 80 seconds" };
  const faults: [id: number, typeof fault, message: string][] = [
    [13, undefined, "has no such question"],
    [12, undefined, "has no block of code"],
    [11, (response) => response.writeHead(400).end(JSON.stringify(throttled)), "too many requests from your network"],
    [11, (response) => response.writeHead(503).end("<html>"), "cannot read (status 503)"],
    [11, (response) => response.destroy(), "could not be reached"],
  ];
  for (const [id, next, message] of faults) {
    fault = next;
    await offer(app, `https://stackoverflow.com/q/${id}`);
    await app.button("Fetch and run").click();
    await expect(app.dialog.getByRole("alert")).toContainText(message);
    await app.button("Cancel").click();
  }

  requests = [];
  const hungUp = new Promise((resolve) => {
    fault = (response) => response.on("close", resolve);
  });
  await offer(app, "https://stackoverflow.com/q/11");
  await app.button("Fetch and run").click();
  await expect.poll(() => requests.length).toBe(1);
  await app.button("Cancel").click();
  await hungUp;
  await expect(app.editor).toContainText("mine");
});

test("the bookmarklet sends a selection or a page's code, and an address only as an offer", async ({ app }) => {
  await app.menu("More", "Help");
  const href = await app.dialog.getByRole("link", { name: "Run in Understudy" }).getAttribute("href");
  const script = decodeURIComponent(href?.replace("javascript:", "") ?? "");
  await app.page.keyboard.press("Escape");
  const other = await app.page.context().newPage();
  await other.goto(`${origin()}/page`);
  /** The address that it would open goes to the app's one page, which spares a start of Python. */
  async function press(): Promise<void> {
    const opened: string = await other.evaluate(`new Promise((resolve) => { window.open = resolve; ${script} })`);
    await app.page.evaluate((address) => location.assign(address), opened);
  }
  await press();
  await expect(app.output).toContainText(/8\s+second block/);
  await other.locator("div").selectText();
  await press();
  await expect(app.editor).toContainText("Round it:");
  await expect(app.editor).not.toContainText("second block");
  await other.close();

  requests = [];
  await app.page.evaluate(() => location.assign("#paste?page=https://stackoverflow.com/q/11"));
  await expect(app.dialog).toContainText("Fetch this question?");
  expect([requests, new URL(app.page.url()).hash]).toEqual([[], ""]);
  await app.button("Cancel").click();
});
