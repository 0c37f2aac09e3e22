// npm run test:webkit: the main flow in WebKitGTK, over WebDriver. It has no headless mode, so it gets a screen of its own.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { runCommand } from "../../src/cli/command";
import { UsageError } from "../../src/cli/errors";
import { checkMainFlow } from "./flow";
import type { Browser } from "./tab";

const DRIVER_START_MS = 30_000;

/** The driver cannot pick one and tell us. */
async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function startDriver(): Promise<{ address: string; stop(): void }> {
  if (["WebKitWebDriver", "xvfb-run"].some((program) => spawnSync("which", [program]).status !== 0)) {
    throw new UsageError("This needs Linux, and: apt-get install webkit2gtk-driver xvfb xauth");
  }
  const port = await freePort();
  const screen = ["--auto-servernum", "--server-args=-screen 0 1440x1000x24"];
  // In a group of its own, so that the screen, the driver and the browser all end together.
  const { pid } = spawn("xvfb-run", [...screen, "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // The screen has no GPU, and compositing in software would take a core.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const stop = () => {
    process.off("exit", stop);
    if (pid) process.kill(-pid);
  };
  process.on("exit", stop);
  const address = `http://127.0.0.1:${port}`;
  for (const began = Date.now(); !(await fetch(`${address}/status`).catch(() => null)); await sleep(200)) {
    if (Date.now() - began > DRIVER_START_MS) throw new Error("WebKitWebDriver did not start.");
  }
  return { address, stop };
}

async function command<T>(url: string, body: object, method = "POST"): Promise<T> {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

async function launchWebKit(): Promise<Browser> {
  const { address, stop } = await startDriver();
  const { sessionId, capabilities } = await command<{ sessionId: string; capabilities: { browserVersion: string } }>(
    `${address}/session`,
    { capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } } },
  );
  const session = `${address}/session/${sessionId}`;
  await command(`${session}/window/rect`, { width: 1440, height: 1000 });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => command(`${session}/url`, { url }),
    evaluate: (expression) => command(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => command(session, {}, "DELETE").finally(stop),
  };
}

await runCommand(() => checkMainFlow(launchWebKit));
