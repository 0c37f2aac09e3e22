import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, type Page, test } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { createServer as createVite, type ViteDevServer } from "vite";
import { leaveCache, tryToEscape } from "../scripts/browsers/escapes.ts";
import { runtimeAssets } from "../scripts/runtime-assets.ts";
import type { Outcome } from "../src/engine/runner";
import { packageSource } from "../src/sandbox/package-server";
import type { RunnerOptions, RunnerStatus, SandboxRunner } from "../src/sandbox/runner";

declare const window: { runner?: SandboxRunner; statuses: RunnerStatus[]; stopper: AbortController };

const WHEEL = zipSync({ "tabulate/__init__.py": strToU8("source = 'index'") });

let app: ViteDevServer;
let other: Server;
let otherUrl: string;
let connections = 0;
let page: Page;
/** While this is set, it gets the response to a wheel's request, which is then never sent. */
let stall: ((response: ServerResponse) => void) | undefined;

/** Replaces the page's runner, and waits until its Python has started. */
async function startRunner(source: RunnerOptions["source"] = { packages: null, index: null }, keepsPackages = false) {
  await page.evaluate(
    async ([path, source, keepsPackages]) => {
      window.runner?.dispose();
      window.statuses = [];
      const { createRunner } = await import(path);
      window.runner = createRunner({
        source,
        keepsPackages,
        onStatus: (status: RunnerStatus) => window.statuses.push(status),
      });
      await window.runner?.parse([]);
    },
    ["/src/sandbox/runner.ts", source, keepsPackages] as const,
  );
}

function run(program: string) {
  const job = { program, files: [], stdin: "", argv: [], timeLimitMs: 20_000 };
  return page.evaluate((job) => window.runner?.run(job), job) as Promise<Outcome>;
}

const problem = () => page.evaluate(() => window.statuses.at(-1)?.problem);

/** Reads the stored snapshot's hash, after changing one of its bytes, its probe or its runtime, if asked to. */
function storedSnapshot(damage?: "byte" | "probe" | "runtime") {
  return page.evaluate(async (damage) => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("understudy-python"));
    const store = () => database.transaction("snapshots", "readwrite").objectStore("snapshots");
    const stored = await done(store().get("latest"));
    if (damage === "byte") stored.memory = new Blob([stored.memory.slice(0, 9e6), "!", stored.memory.slice(9e6 + 1)]);
    if (damage === "probe") stored.recipe = stored.recipe.replace("The requests that", "All requests that");
    if (damage === "runtime") stored.files["python_stdlib.zip"] = stored.files["python_stdlib.zip"].slice(0, 1e6);
    if (damage) await done(store().put(stored, "latest"));
    database.close();
    return stored && String(new Uint8Array(await crypto.subtle.digest("SHA-256", await stored.memory.arrayBuffer())));
  }, damage);
}

test.beforeAll(async ({ browser }) => {
  // Counts connections, and is a package index in which only tabulate has the right hash.
  other = createServer(({ url = "" }, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (url.endsWith(".whl")) return void (stall ? stall(response) : response.end(WHEEL));
    const name = /^\/index\/(\w+)\/[\d.]+\/json$/.exec(url)?.[1];
    if (!name) return void response.writeHead(404).end();
    const sha256 = createHash("sha256").update(name === "tabulate" ? WHEEL : "other");
    const filename = `${name}-1-py3-none-any.whl`;
    response.end(
      JSON.stringify({ urls: [{ filename, url: `/${filename}`, digests: { sha256: sha256.digest("hex") } }] }),
    );
  }).on("connection", () => connections++);
  await new Promise<void>((resolve) => other.listen(0, "127.0.0.1", resolve));
  otherUrl = `http://127.0.0.1:${(other.address() as AddressInfo).port}`;

  app = await createVite({
    configFile: false,
    cacheDir: ".cache/sandbox-spec",
    logLevel: "warn",
    plugins: [runtimeAssets()],
    optimizeDeps: { noDiscovery: true },
    server: { host: "127.0.0.1", port: 0, watch: null },
  });
  await app.listen();
  page = await browser.newPage();
  // Any document of the app's origin will do, and this one runs no script.
  await page.goto(`${app.resolvedUrls?.local[0]}runtime/package-source.json`);
  await startRunner();
});

test.afterAll(async () => {
  await page.close();
  await app.close();
  other.close();
  other.closeAllConnections();
});

test("neither Python nor any script in its worker reaches a server or the app's storage", async () => {
  const before = connections;
  const { failure } = await run(`import urllib.request\nurllib.request.urlopen("${otherUrl}")`);
  expect(failure?.lacks).toBe("network");

  await page.evaluate(leaveCache);
  const worker = page.workers().findLast((worker) => worker.url().startsWith("blob:null"));
  const results = await worker?.evaluate(tryToEscape, otherUrl);
  expect(results).toEqual({ origin: "null", allowed: [] });
  expect(connections).toBe(before);

  await page.evaluate((url) => fetch(url), otherUrl);
  expect(connections).toBeGreaterThan(before);
});

test("the stored snapshot is used again, untouched by snippets, and replaced when damaged or old", async () => {
  await expect.poll(() => storedSnapshot()).toBeTruthy();
  const first = await storedSnapshot();
  await run("import builtins, os\nbuiltins.left = 1\nos.abort()");
  await page.reload();
  await startRunner();
  expect((await run("import asyncio\nprint(asyncio.run(asyncio.sleep(1, 2)))\nleft")).failure?.fault).toMatchObject({
    name: "left",
  });
  // A cold start would have stored another, with other times and addresses in it.
  expect(await storedSnapshot()).toBe(first);

  for (const damage of ["byte", "probe", "runtime"] as const) {
    const damaged = await storedSnapshot(damage);
    await startRunner();
    expect((await run("print(1)")).stdout).toBe("1\n");
    await expect.poll(() => storedSnapshot()).not.toBe(damaged);
  }
});

test("slow packages are kept imported, untouched by snippets, and dropped when damaged", async () => {
  const { address, folder } = packageSource(process.env.UNDERSTUDY_PACKAGES || "none");
  test.skip(!folder, "no folder of packages; set UNDERSTUDY_PACKAGES");
  test.slow();
  const images = (damage = false) =>
    page.evaluate(async (damage) => {
      const path = "/src/sandbox/";
      const { recipe } = await (await import(`${path}launcher.ts`)).loadCode();
      const { loadImages, saveImages } = await import(`${path}snapshot-store.ts`);
      const stored = await loadImages(recipe);
      for (const image of stored) image.bytes = new Blob([image.bytes.slice(0, 9e6), "!", image.bytes.slice(9e6 + 1)]);
      if (damage) await saveImages(recipe, stored);
      return stored.map(({ packages }: { packages: object }) => "matplotlib" in packages);
    }, damage);
  const wheels: string[] = [];
  page.on("request", (request) => request.url().endsWith(".whl") && wheels.push(request.url()));
  const program = `import io, numpy as np, matplotlib.pyplot as plt
print(hasattr(np, "left"), plt.title("a").figure.savefig(io.BytesIO()), np.random.randint(99))
np.left = 1`;

  await startRunner(address, true);
  await run("import builtins\nbuiltins.left = 1");
  expect((await run("import numpy\nnumpy.left = 1\nprint('left' in dir(__builtins__))")).stdout).toBe("False\n");
  await expect.poll(() => images()).toEqual([false]);
  // matplotlib joins a worker that has run snippets, so its image comes from another.
  expect((await run(program)).stdout).toBe("False None 44\n");
  await expect.poll(() => images(), { timeout: 170_000 }).toEqual([false, true]);

  wheels.length = 0;
  await startRunner(address, true);
  expect((await run("import numpy\nprint(hasattr(numpy, 'left'))")).stdout).toBe("False\n");
  expect(await run(program)).toMatchObject({ stdout: "False None 44\n", packages: ["numpy", "matplotlib"] });
  expect(wheels).toEqual([]);
  expect((await run("import sys\nprint('numpy' in sys.modules)")).stdout).toBe("False\n");
  expect((await run("import numpy, regex\nprint(regex.sub('a', 'b', 'a'), numpy.eye(2).sum())")).stdout).toBe(
    "b 2.0\n",
  );

  await images(true);
  await startRunner(address, true);
  expect((await run("import numpy\nprint(numpy.eye(2).sum())")).stdout).toBe("2.0\n");
  await expect.poll(() => images()).toEqual([false]);
});

test("packages come from an index, unless their hash is wrong", async () => {
  await startRunner({ packages: null, index: `${otherUrl}/index/` });
  const dynamic = await run("print(__import__('tabu' + 'late').source)");
  expect(dynamic).toMatchObject({ stdout: "index\n", packages: ["tabulate"] });
  expect(await page.evaluate(() => window.statuses.map(({ loading }) => loading))).toContainEqual({
    label: "tabulate",
    loaded: WHEEL.length,
  });

  const forged = await run("import tabulate, colorama");
  expect(forged).toMatchObject({ failure: { fault: { name: "colorama" } }, unavailable: ["colorama"] });
  expect(await problem()).toContain("does not match its hash");
});

test("with the package source out of reach, Python works and says so", async () => {
  await startRunner({ packages: `${otherUrl}/gone/`, index: null });
  expect((await run("import zipfile")).end).toBe("done");
  expect(await problem()).toBeNull();
  const { failure, notices } = await run("import numpy");
  expect(failure).toMatchObject({ type: "ModuleNotFoundError", fault: { name: "numpy" } });
  expect(notices).toEqual([expect.stringMatching(/^No package can be loaded: .* answered 404/)]);
  expect(await problem()).toBe(notices[0]);
});

test("Stop cancels a download, being offline is named, and a retry asks again at once", async () => {
  await startRunner({ packages: null, index: `${otherUrl}/index/` });
  const stalled = new Promise<ServerResponse>((resolve) => {
    stall = resolve;
  });
  await page.evaluate(() => {
    window.stopper = new AbortController();
    const job = { program: "import tabulate", files: [], stdin: "", argv: [], timeLimitMs: 1000 };
    window.runner?.run(job, { signal: window.stopper.signal }).catch(() => {});
  });
  const hungUp = once(await stalled, "close");
  stall = undefined;
  await page.evaluate(() => window.stopper.abort());
  await hungUp;
  expect(await run("print(1)")).toMatchObject({ stdout: "1\n", notices: [] });
  expect(await problem()).toBeNull();

  await page.context().setOffline(true);
  expect((await run("import tabulate")).notices).toEqual(["`tabulate` could not be loaded: you are offline."]);
  await page.context().setOffline(false);
  await page.evaluate(() => window.runner?.retryPackages());
  expect(await run("import tabulate")).toMatchObject({ end: "done", notices: [] });
  expect(await problem()).toBeNull();
});
