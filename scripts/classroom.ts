// npm run build:classroom -- FOLDER MODULE...: a copy of the app that carries these packages and asks no other host.

import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { BUILD, runCommand } from "../src/cli/command";
import { UsageError } from "../src/cli/errors";
import { serve } from "../src/cli/server";
import { sha256 } from "../src/sandbox/download";
import { PackageSource, type SourceAddress } from "../src/sandbox/packages/source";

/** Takes the packages just as the app would, with their dependencies and their hashes checked. */
async function gather(modules: string[]) {
  const server = await serve(BUILD, 0);
  try {
    // All that the source needs of a page is its address.
    Object.assign(globalThis, { document: { baseURI: server.url } });
    const source = new PackageSource((problem) => problem && console.error(problem));
    const found = await source.find(modules);
    const unknown = modules.filter((module) => !found.has(module));
    if (unknown.length > 0) {
      throw new UsageError(`No package provides ${unknown.join(", ")}. Give names as they are imported, such as PIL.`);
    }
    const packages = await source.withDependencies(...found.values());
    return { packages, wheels: await source.fetch(packages, () => {}) };
  } finally {
    server.close();
  }
}

await runCommand(async ([folder, ...modules]) => {
  if (!folder || folder.startsWith("-")) throw new UsageError("Usage: npm run build:classroom -- FOLDER MODULE...");
  if (existsSync(folder) && readdirSync(folder).length > 0) throw new UsageError(`${folder} is not empty.`);
  const { packages, wheels } = await gather(modules);

  const buildsOwn = [join(BUILD, "runtime", "packages"), join(BUILD, ".stamp")];
  cpSync(BUILD, folder, { recursive: true, filter: (path) => !buildsOwn.includes(path) });
  const shelf = join(folder, "runtime", "packages");
  mkdirSync(shelf);
  const lock: Record<string, object> = {};
  for (const [index, { name, fileName, installDir, bytes }] of wheels.entries()) {
    const { title, imports, depends } = packages[index] as (typeof packages)[number];
    const file = basename(fileName);
    writeFileSync(join(shelf, file), new Uint8Array(bytes));
    lock[name] = {
      name: title,
      file_name: file,
      install_dir: installDir,
      sha256: await sha256(bytes),
      imports,
      depends,
    };
  }
  writeFileSync(join(shelf, "pyodide-lock.json"), JSON.stringify({ packages: lock }));
  const address: SourceAddress = { packages: "packages/", index: null };
  writeFileSync(join(folder, "runtime", "package-source.json"), JSON.stringify(address));
  console.log(`${folder} holds the app and these packages: ${Object.keys(lock).sort().join(", ") || "none"}.`);
});
