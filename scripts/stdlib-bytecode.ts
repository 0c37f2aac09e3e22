// Pyodide's standard library is source, and compiling it is most of a cold start. So we ship some of it compiled too.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { PYODIDE_VERSION } from "../src/sandbox/protocol.ts";

let made: Promise<string> | undefined;

async function make(): Promise<string> {
  const script = readFileSync(new URL("stdlib_bytecode.py", import.meta.url), "utf8");
  const key = createHash("sha256").update(PYODIDE_VERSION).update(script).digest("hex").slice(0, 16);
  const path = fileURLToPath(new URL(`../.cache/stdlib-${key}.zip`, import.meta.url));
  if (existsSync(path)) return path;
  const { loadPyodide } = await import("pyodide");
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.runPython(script);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, pyodide.FS.readFile("/tmp/stdlib.zip"));
  renameSync(`${path}.${process.pid}`, path);
  return path;
}

/** The path of the zip file, which is made once and then kept. */
export function stdlibWithBytecode(): Promise<string> {
  made ??= make();
  return made;
}
