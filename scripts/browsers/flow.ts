// The main flow, for the browsers that Playwright cannot drive: it knows only its own forks of them.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { BUILD } from "../../src/cli/command";
import { serve } from "../../src/cli/server";
import { FORMAT } from "../../src/session/session";
import { leaveCache, tryToEscape } from "./escapes";
import { type Browser, Tab } from "./tab";

type Check = (tab: Tab, url: string, launch: () => Promise<Browser>) => Promise<void>;

const ANSWER = 'count += 1\nprint("answer", math.factorial(5))\n';
const PLOT = `df = pd.DataFrame({"city": ["Oslo", "Oslo", "Rome"], "price": [1, 4, 3]})
means = df.groupby("city")["price"].mean()
print("mean", means["Oslo"])
means.plot(kind="bar")
plt.show()
df
`;

/** Runs in the page. Gives a copy of the sandbox's frame another worker, and returns that worker's reply. */
function inSandbox(expression: string): Promise<unknown> {
  const frame = document.querySelector("iframe[sandbox]")?.cloneNode() as HTMLIFrameElement;
  const [replies, errors] = [new MessageChannel(), new MessageChannel()];
  const worker = `onmessage = async ({ ports }) => ports[0].postMessage(await ${expression})`;
  frame.onload = () => frame.contentWindow?.postMessage(worker, "*", [replies.port2, errors.port2]);
  document.body.append(frame);
  return new Promise((resolve, reject) => {
    replies.port1.onmessage = ({ data }) => resolve(data);
    errors.port1.onmessage = ({ data }) => reject(new Error(data));
  }).finally(() => frame.remove());
}

const MAIN: Record<string, Check> = {
  async "the first example runs, in Monaco, with the type model on wasm"(tab, url) {
    await tab.open(url);
    await tab.ends("runs");
    await tab.shows(".monaco-editor", "statistics");
    await tab.shows("footer[data-model=wasm]");
  },
  async "a bug is reported"(tab) {
    await tab.run('total = 1 + "a"\n', "bug");
    await tab.shows("main", "unsupported operand");
  },
  async "an endless loop is stopped"(tab) {
    await tab.run("while True:\n    pass\n", "limit");
  },
  async "deep recursion runs, and endless recursion is a bug"(tab) {
    await tab.run('def depth(n):\n    return n and 1 + depth(n - 1)\nprint("depth", depth(900))\n', "runs");
    await tab.shows(".output", "depth 900");
    await tab.run("def depth(n):\n    return 1 + depth(n - 1)\ndepth(3)\n", "bug");
    await tab.shows("main", "RecursionError");
  },
  async "asyncio and threads run"(tab) {
    const code = `import asyncio, threading
threading.Thread(target=print, args=["slept", asyncio.run(asyncio.sleep(60, 6 * 7))]).start()\n`;
    await tab.run(code, "runs");
    await tab.shows(".output", "slept 42");
  },
  async "neither Python nor any script in its worker reaches a server or the app's storage"(tab) {
    let connections = 0;
    const other = createServer((_, response) => response.end()).on("connection", () => connections++);
    await once(other.listen(0, "127.0.0.1"), "listening");
    try {
      const address = `http://127.0.0.1:${(other.address() as AddressInfo).port}`;
      await tab.run(`import urllib.request\nprint(urllib.request.urlopen("${address}").read())\n`, "runs");
      await tab.shows("[aria-label=Steps]", "URLError");
      await tab.call(leaveCache);
      const escaped = await tab.call(inSandbox, `(${tryToEscape})("${address}")`);
      const found = JSON.stringify({ escaped, connections });
      assert.deepEqual([escaped, connections], [{ origin: "null", allowed: [] }, 0], `Not contained: ${found}`);
      await tab.call((to) => fetch(to, { mode: "no-cors" }).then(() => true), address);
      assert.ok(connections > 0, "The server would not have noticed a request.");
    } finally {
      other.close();
      other.closeAllConnections();
    }
  },
  async "a paste is completed, with its steps and output"(tab) {
    await tab.run(ANSWER, "runs");
    await tab.shows("[aria-label=Steps]", "add-import");
    await tab.shows(".output", "answer 120");
  },
  async "the draft runs again on the next visit"(tab, url) {
    await tab.open(url);
    await tab.ends("runs");
    await tab.shows(".output", "answer 120");
  },
  async "a link opens for someone else"(tab, url, launch) {
    await tab.press("Share");
    const link = await tab.until(
      "the link",
      () => document.querySelector<HTMLInputElement>("[aria-label=Link]")?.value,
    );
    assert.ok(link.startsWith(`${url}#u${FORMAT}.`), `Not a link: ${link}`);
    const visitor = new Tab(await launch());
    try {
      await visitor.open(link);
      await visitor.shows(".output", "answer 120");
    } finally {
      await visitor.browser.close();
    }
    await tab.open(url);
    await tab.ends("runs");
  },
};

async function showsPlot(tab: Tab): Promise<void> {
  await tab.shows(".output", "mean 2.5");
  await tab.shows(".output table", "Rome");
  await tab.until("the plot", () => document.querySelector<HTMLImageElement>(".output img")?.naturalWidth);
}

const WITH_PACKAGES: Record<string, Check> = {
  async "pandas shows a table, and matplotlib a plot"(tab) {
    await tab.run(PLOT, "runs");
    await showsPlot(tab);
  },
  async "they do so again on the next visit"(tab, url) {
    await tab.open(url);
    await tab.ends("runs");
    await showsPlot(tab);
    const wheels = () => performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".whl")).length;
    console.log((await tab.call(wheels)) ? "  (loaded anew)" : "  (from the stored image)");
  },
};

// WebKit cannot end a worker that is inside WebAssembly, and it would slow whatever came after.
const LAST: Record<string, Check> = {
  async "a loop in C is given up, and the next paste runs"(tab) {
    await tab.run("print(sum(range(10**12)))\n", "limit");
    await tab.run(ANSWER, "runs");
    await tab.shows(".output", "answer 120");
  },
};

export async function checkMainFlow(launch: () => Promise<Browser>): Promise<void> {
  // Tests ask no outside host unless they are told of one.
  process.env.UNDERSTUDY_PACKAGES ||= "none";
  const hasPackages = process.env.UNDERSTUDY_PACKAGES !== "none";
  const server = await serve(BUILD, 0);
  let tab: Tab | undefined;
  try {
    tab = new Tab(await launch());
    console.log(tab.browser.version);
    for (const [name, check] of Object.entries({ ...MAIN, ...(hasPackages ? WITH_PACKAGES : {}), ...LAST })) {
      await check(tab, server.url, launch);
      console.log(`ok: ${name}`);
    }
    if (!hasPackages) console.log("skipped: packages, as there is no source. Set UNDERSTUDY_PACKAGES.");
  } finally {
    server.close();
    await tab?.browser.close();
  }
}
