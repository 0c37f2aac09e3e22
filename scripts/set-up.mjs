// Plain JavaScript with no dependencies, because it runs before anything is installed.
// It prints only to standard error: standard output belongs to the command that follows.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

const SOURCES = ["src", "rules", "models", "public", "scripts", "bench"];
const ROOT_SOURCES = /^(package(-lock)?\.json|tsconfig\.json|vite\..*ts|.*\.html)$/;
const NOT_SOURCE = /^\.|^__pycache__$|\.test\.tsx?$|\.md$/;
const STAMP = join(ROOT, "dist", ".stamp");
const LOCK = join(ROOT, ".cache", "set-up.lock");

const digest = (text) => createHash("sha256").update(text).digest("hex");
const sourceDigest = (packages) => digest(packages + (process.env.UNDERSTUDY_INDEX ?? ""));

function run(command, what, variables = {}) {
  // `npm install --global` and `npm pack --dry-run` hand their flags down to scripts.
  const env = {
    ...process.env,
    ...variables,
    npm_config_global: "false",
    npm_config_location: "project",
    npm_config_dry_run: "false",
  };
  const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`Could not ${what}: "${command}" failed.`);
  process.exit(3);
}

function isInstalled() {
  const modules = join(ROOT, "node_modules");
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  const record = join(modules, ".package-lock.json");
  if (!existsSync(record)) return false;
  const packages = (path) => JSON.parse(readFileSync(path, "utf8")).packages;
  const installed = packages(record);
  return Object.entries(packages(join(ROOT, "package-lock.json"))).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
}

function fingerprint() {
  const hash = createHash("sha256");
  const visit = (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      for (const name of readdirSync(path).sort()) if (!NOT_SOURCE.test(name)) visit(join(path, name));
    } else if (stats) {
      hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
    }
  };
  for (const name of [...SOURCES, ...readdirSync(ROOT).filter((file) => ROOT_SOURCES.test(file))])
    visit(join(ROOT, name));
  return hash.digest("hex");
}

function isBuilt(packages) {
  if (!existsSync(join(ROOT, "dist-cli", "main.js")) || !existsSync(STAMP)) return false;
  const [sources, builtWith] = readFileSync(STAMP, "utf8").split(" ");
  return sources === fingerprint() && (packages === undefined || builtWith === sourceDigest(packages));
}

function lockIsAbandoned() {
  try {
    const holder = Number(readFileSync(LOCK, "utf8"));
    if (holder === 0) return Date.now() - statSync(LOCK).mtimeMs > 5000;
    process.kill(holder, 0);
    return false;
  } catch (error) {
    return error.code === "ESRCH";
  }
}

/** Two commands that start together must not both write node_modules or dist. */
async function alone(work) {
  mkdirSync(join(ROOT, ".cache"), { recursive: true });
  for (;;) {
    try {
      writeFileSync(LOCK, String(process.pid), { flag: "wx" });
      break;
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
      if (lockIsAbandoned()) rmSync(LOCK, { force: true });
      else await sleep(250);
    }
  }
  try {
    work();
  } finally {
    rmSync(LOCK, { force: true });
  }
}

export async function ensureInstalled() {
  if (isInstalled()) return;
  await alone(() => {
    if (isInstalled()) return;
    console.error("Installing the dependencies…");
    run("npm ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund", "install the dependencies");
  });
}

/**
 * `packages` is the UNDERSTUDY_PACKAGES that the build must carry. Our own server sets that as it runs, so
 * without it any build will do.
 */
export async function ensureBuilt(packages) {
  await ensureInstalled();
  if (isBuilt(packages)) return;
  await alone(() => {
    if (isBuilt(packages)) return;
    console.error("Building…");
    const stamp = `${fingerprint()} ${sourceDigest(packages ?? "")}`;
    const vite = `"${process.execPath}" node_modules/vite/bin/vite.js build --logLevel error`;
    run(vite, "build the app", { UNDERSTUDY_PACKAGES: packages ?? "", NODE_ENV: "production" });
    run(`${vite} --config vite.cli.config.ts`, "build the command line");
    writeFileSync(STAMP, stamp);
  });
}
