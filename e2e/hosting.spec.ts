import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BrowserContext, expect, type Page, test } from "@playwright/test";

const SUB_PATH = "/course/week-1/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const source = process.env.UNDERSTUDY_PACKAGES || "none";

let folder: string;
let server: Server;
let url: string;
let online = true;

async function paste(page: Page, code: string) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, code);
}

const runs = (page: Page) => expect(page.locator("[data-phase=done][data-verdict=runs]")).toBeVisible();

// A classroom copy, on a server that knows only files and sends no header but their type.
test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "understudy-"));
  execFileSync(process.execPath, ["dist-cli/classroom.js", folder, ...(source === "none" ? [] : ["dateutil"])], {
    env: { ...process.env, UNDERSTUDY_PACKAGES: source },
  });
  server = createServer(async (request, response) => {
    if (!online) return void request.socket.destroy();
    const path = new URL(request.url ?? "", url).pathname.replace(/\/$/, "/index.html");
    const file = join(folder, path.slice(SUB_PATH.length));
    const body = path.startsWith(SUB_PATH) && (await readFile(file).catch(() => null));
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`;
});

test.afterAll(() => {
  server.close();
  server.closeAllConnections();
  rmSync(folder, { recursive: true });
});

test("the page paints and accepts a paste within 200 KB of gzipped script", async ({ page }) => {
  const html = readFileSync(join(folder, "index.html"), "utf8");
  const scripts = [...html.matchAll(/"\.\/(assets\/[^"]+\.js)"/g)].map((match) => match[1] as string);
  const bytes = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(join(folder, path))).length, 0);
  console.log(`First paint: ${(bytes / 1000).toFixed(0)} KB of gzipped script`);
  expect(bytes).toBeLessThanOrEqual(200_000);

  // Every other script stays on its way for ever.
  await page.route("**/*.js", (route) =>
    scripts.includes(route.request().url().slice(url.length)) ? route.continue() : undefined,
  );
  await page.goto(url, { waitUntil: "domcontentloaded" });
  await expect(page.getByLabel("Your snippet")).toBeEditable();
  await paste(page, "print(total)\n");
  await expect(page.getByLabel("Your snippet")).toHaveValue("print(total)\n");
});

test.describe("one visitor", () => {
  test.describe.configure({ mode: "serial" });
  let context: BrowserContext;
  let page: Page;
  let release = () => {};
  const usesPackage = 'from dateutil import parser\nprint("year", parser.parse("3 May 2021").year)\n';

  test.beforeAll(async ({ browser }) => {
    context = await browser.newContext({ serviceWorkers: "allow" });
    page = await context.newPage();
    // Holds the service worker back, as a slow line would, so that the first package is fetched without it.
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    await context.route("**/service-worker.js*", (route) => held.then(() => route.continue()));
  });

  test.afterAll(() => context.close());

  test("the build runs under a sub-path, and asks for nothing outside it", async () => {
    const asked: string[] = [];
    context.on("request", (request) => asked.push(request.url()));
    await page.goto(url);
    await runs(page);
    await expect(page.locator("footer")).toHaveAttribute("data-model", "wasm");
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
    expect(asked.filter((address) => address.startsWith("http") && !address.startsWith(url))).toEqual([]);
  });

  test("no file of the app is too large for Cloudflare Pages", () => {
    const sizes = readdirSync(join(folder, "assets")).map((name) => statSync(join(folder, "assets", name)).size);
    expect(Math.max(...sizes)).toBeLessThan(25 * 2 ** 20);
  });

  test("a classroom copy has its packages", async () => {
    test.skip(source === "none", "no package source; set UNDERSTUDY_PACKAGES");
    await paste(page, usesPackage);
    await expect(page.locator("main")).toContainText("year 2021");
  });

  test("it can be installed", async () => {
    release();
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
    await context.unrouteAll();
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    // A test's browser context counts as a private window.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    expect(await session.send("Page.getAppManifest")).toMatchObject({ url: `${url}app.webmanifest`, errors: [] });
  });

  test("it works offline after that one visit, with the package that it used", async () => {
    const stored = (path: string) => page.evaluate(async (address) => Boolean(await caches.match(address)), url + path);
    if (source !== "none") {
      const lock = JSON.parse(readFileSync(join(folder, "runtime/packages/pyodide-lock.json"), "utf8"));
      const wheels = Object.values<{ file_name: string }>(lock.packages).map((entry) => entry.file_name);
      for (const file of ["pyodide-lock.json", ...wheels])
        await expect.poll(() => stored(`runtime/packages/${file}`)).toBe(true);
    }
    const builds = readdirSync(join(folder, "assets")).filter((name) => name.startsWith("ort-wasm"));
    const kept = await page.evaluate(
      (urls) => Promise.all(urls.map(async (one) => Boolean(await caches.match(one, { ignoreSearch: true })))),
      builds.map((name) => `${url}assets/${name}`),
    );
    expect(kept, "only the build in use is stored").toEqual(builds.map((name) => !name.includes("jspi")));
    online = false;
    await page.goto(`${url}?from=bookmark`);
    await runs(page);
    await expect(page.locator("footer")).toHaveAttribute("data-model", "wasm");
    if (source !== "none") await expect(page.locator("main")).toContainText("year 2021");
    await paste(page, 'print("offline", math.factorial(4))\n');
    await expect(page.locator("main")).toContainText("offline 24");
    online = true;
  });

  test("an update is taken whole, and only when no other tab has the old version", async () => {
    const hash = (text: string) => createHash("sha256").update(text).digest("base64");
    const oldPage = readFileSync(join(folder, "index.html"), "utf8");
    const newPage = oldPage.replace(/<title>.*<\/title>/, "<title>Second edition</title>");
    const revision = createHash("md5").update(oldPage).digest("hex");
    const worker = readFileSync(join(folder, "service-worker.js"), "utf8");
    const update = () =>
      page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const next = registration.installing ?? registration.waiting;
        while (next?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 50));
        return next?.state;
      });

    // Half uploaded: the new list of files, with the old page.
    writeFileSync(
      join(folder, "service-worker.js"),
      worker.replace(hash(oldPage), hash(newPage)).replace(revision, "2"),
    );
    expect(await update()).toBe("redundant");

    writeFileSync(join(folder, "index.html"), newPage);
    expect(await update()).toBe("installed");
    const other = await context.newPage();
    await other.goto(url);
    await runs(other);
    await expect(other).toHaveTitle(/^Understudy/);
    await other.close();

    await page.reload({ waitUntil: "commit" });
    await expect(page).toHaveTitle("Second edition");
    await runs(page);
  });
});
