import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { App, expect, test } from "./app";
import { type Reply, ScriptedServer } from "./scripted-server";

const KEY = "sk-not-a-real-key";
const STUCK = "print(10 // (sum(map(ord, str(word))) == 209))";

const server = new ScriptedServer();
test.beforeAll(() => server.start());
test.afterAll(() => server.stop());
test.beforeEach(() => Object.assign(server, { script: [], requests: [], allowsOrigin: true }));

const bar = (app: App) => app.page.getByRole("region", { name: "Assistant" });

async function turnOn(app: App, seconds = "100") {
  await app.menu("More", "Assistant");
  await expect(app.dialog).toContainText("are sent to this address");
  await app.dialog.getByLabel("Address").fill(server.url);
  await app.dialog.getByLabel("Model").fill("tiny");
  await app.dialog.getByLabel("Key").fill(KEY);
  await app.dialog.getByLabel("Seconds").fill(seconds);
  await app.button(/^(Turn on|Save)$/).click();
}

async function ask(app: App, ...script: Reply[]) {
  server.script = script;
  await app.button("Ask the assistant").click();
}

/** It holds the same record as a link, uncompressed. */
async function sessionFile(app: App): Promise<string> {
  await app.button("Share").click();
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.button("Save session file").click()]);
  await app.page.keyboard.press("Escape");
  return readFileSync(await file.path(), "utf8");
}

test("it is off at first, and sends nothing until it is asked", async ({ app }) => {
  await app.run(STUCK, "stuck");
  await expect(bar(app)).toBeHidden();
  await turnOn(app);
  await expect(bar(app)).toContainText("will be sent to 127.0.0.1");
  await expect(app.page.getByRole("contentinfo")).not.toContainText("stays on this device");
  expect(server.requests).toEqual([]);
  await turnOff(app);
  await expect(bar(app)).toBeHidden();
});

async function turnOff(app: App) {
  await app.menu("More", "Assistant");
  await app.button("Turn off").click();
}

for (const where of ["this tab", "another tab"]) {
  test(`turning it off in ${where} aborts the request under way`, async ({ app }) => {
    await turnOn(app);
    await app.run(STUCK, "stuck");
    const hungUp = new Promise((resolve) => {
      server.script = [(response) => response.on("close", resolve)];
    });
    await app.button("Ask the assistant").click();
    await expect.poll(() => server.requests.length).toBe(1);
    const other = where === "this tab" ? app : new App(await app.page.context().newPage());
    if (other !== app) await other.page.goto(app.page.url());
    await turnOff(other);
    await hungUp;
    await expect(app.page.getByRole("contentinfo")).toContainText("stays on this device");
    await expect(bar(app)).toContainText("was stopped");
    expect(server.requests).toHaveLength(1);
    if (other !== app) await other.page.close();
  });
}

test.describe("once it is on", () => {
  test.beforeEach(({ app }) => turnOn(app));
  test.afterEach(({ app }) => turnOff(app));

  test("it defines a name, and a reader of the link needs no model", async ({ app }) => {
    await app.run(STUCK, "stuck");
    await ask(app, "word = 'no'", `word = 'hi'  # ${KEY}`);
    await app.ends("runs");
    await expect(app.steps).toContainText(["by the assistant"]);
    expect(server.requests[0]).toMatchObject({
      path: "/v1/chat/completions",
      model: "tiny",
      authorization: `Bearer ${KEY}`,
    });
    expect(server.requests[1]?.messages.at(-1)?.content).toContain("ZeroDivisionError");

    const { hash } = new URL(await app.shared("Link"));
    expect(await sessionFile(app)).not.toContain(KEY);
    expect(await app.page.evaluate(() => JSON.stringify(localStorage))).not.toContain(KEY);
    await app.page.reload();
    await app.ends("runs");
    await expect(app.steps).toContainText(["by the assistant"]);
    await app.run("print('something else')");
    await app.page.evaluate((link) => location.assign(link), hash);
    await expect(app.steps).toContainText(["by the assistant"]);
    await expect(app.output).toContainText("10");
    expect(server.requests).toHaveLength(2);
  });

  test("it mends a line that intake could not, and finds an import", async ({ app }) => {
    await app.run("rates = [1, 4 $ 1 ?, 4]\nprint(harmonic([1, 4, 4]))");
    await ask(
      app,
      "There is no $ operator.",
      "rates = [1, 4 * 1, 4]",
      "harmonic",
      "from statistics import harmonic_mean as harmonic",
    );
    await expect(app.steps).toContainText([/Rewrote line 1.*by the assistant/, /harmonic_mean.*by the assistant/]);
    await expect(app.output).toContainText("2.0");
  });

  test("it offers a fix, which stays marked as its own", async ({ app }) => {
    await app.run("def initials(name):\n    return name\n\nassert initials('Ada Byron King') == 'A.B.K'", "bug");
    await ask(app, "```python\ndef initials(name):\n    return '.'.join(word[0] for word in name.split())\n```");
    await expect(app.page.getByRole("region", { name: "Fix" })).toContainText("by the assistant");
    expect(server.requests[0]?.messages.at(-1)?.content).toContain("returns 'Ada Byron King'");
    await app.button("Apply this fix").click();
    await app.ends("runs");
    await expect(app.steps).toContainText(["by the assistant"]);
    expect(await sessionFile(app)).toContain('"byAssistant":true');
  });

  test("it learns what a reasoning model accepts, and gives it room to answer", async ({ app }) => {
    const reasoning: Reply = (response, request) => {
      const refuse = (param: string) =>
        response.writeHead(400).end(JSON.stringify({ error: { message: `Unsupported: '${param}'.`, param } }));
      const unknown = ["chat_template_kwargs", "max_tokens", "temperature"].find((name) => name in request);
      if (unknown) return refuse(unknown);
      if (request.reasoning_effort === "none") return refuse("reasoning_effort");
      const hasRoom = Number(request.max_completion_tokens) > 2000;
      const content = hasRoom ? "<think>word = 'no'?</think>word = 'hi'" : null;
      response.end(JSON.stringify({ choices: [{ message: { content }, finish_reason: hasRoom ? "stop" : "length" }] }));
    };
    await app.run(STUCK, "stuck");
    await ask(app, ...Array(6).fill(reasoning));
    await app.ends("runs");
    expect(server.requests[0]).toMatchObject({
      reasoning_effort: "none",
      chat_template_kwargs: { enable_thinking: false },
    });
    expect(server.requests).toHaveLength(6);
  });

  test("each fault of the server is named, and the result is kept", async ({ app }) => {
    await app.run(STUCK, "stuck");
    const status =
      (code: number): Reply =>
      (response) =>
        response.writeHead(code, { "Retry-After": "0" }).end();
    const thinksOn: Reply = (response) =>
      response.end('{"choices": [{"message": {"content": "<think>Well"}, "finish_reason": "length"}]}');
    const faults: [Reply[], string][] = [
      [[status(401)], "refused the key (401)"],
      [[status(429), status(429), status(429)], "too many requests (429)"],
      [[(response) => response.end("<html>")], "not a chat completion"],
      [[status(500)], "an error (500)"],
      [[(response) => response.writeHead(404).end(`{"error": "no model 'tiny' for ${KEY}"}`)], "“no model 'tiny' for”"],
      [Array(3).fill(thinksOn), "spent all 12120 tokens on reasoning"],
      [[(response) => response.end('{"choices": []}')], "not a chat completion"],
    ];
    for (const [script, message] of faults) {
      await ask(app, ...script);
      await expect(bar(app)).toContainText(message);
    }
    server.allowsOrigin = false;
    await ask(app);
    await expect(bar(app)).toContainText("(CORS)");
    server.allowsOrigin = true;

    const hungUp = new Promise((resolve) => {
      server.script = [(response) => response.on("close", resolve)];
    });
    await app.button("Ask the assistant").click();
    await expect.poll(() => server.script.length).toBe(0);
    await app.button("Stop asking").click();
    await hungUp;
    await expect(bar(app)).toContainText("was stopped");

    await turnOn(app, "1");
    await ask(app, () => {});
    await expect(bar(app)).toContainText("did not answer within 1 s");
    await app.ends("stuck");

    await turnOn(app);
    await ask(app, status(429), "word = 'hi'");
    await app.ends("runs");
  });
});

test("the assistant's benchmark asks from the command line", async () => {
  mkdirSync(test.info().outputPath(), { recursive: true });
  const file = test.info().outputPath("sample.jsonl");
  writeFileSync(file, JSON.stringify({ id: "one", code: STUCK }));
  server.script = ["word = 'hi'"];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["dist-cli/bench-assistant.js", "--assistant", server.url, file],
    {
      env: { UNDERSTUDY_PACKAGES: "none", ...process.env, UNDERSTUDY_KEY: KEY },
    },
  );
  expect(stdout).toMatch(/\| one +\| +stuck \| +runs \| +1 \| +assistant-value \|/);
  expect(server.requests).toMatchObject([{ authorization: `Bearer ${KEY}` }]);
});
