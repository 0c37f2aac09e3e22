// Fails on an import that runs upward. Biome finds the cycles.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

/** Each folder may import only from the rows above its own. */
const LAYERS = [
  ["python"],
  ["libraries", "post"],
  ["values"],
  ["program"],
  ["engine"],
  ["sandbox", "predict", "own-files", "explore", "shrink", "fix"],
  ["reproduce", "assistant", "rules", "session"],
  ["service", "exercise"],
  ["ui", "cli"],
];

const folderOf = (path) => (path.startsWith("rules") ? "rules" : path.split(sep)[1]);
const layerOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

const sources = ["src", "rules"]
  .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => join(root, name)))
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|testing\.ts$/.test(path));

const problems = sources.flatMap((path) => {
  const own = folderOf(path);
  if (layerOf(own) < 0) return [`${path}: its folder has no place in scripts/check-layers.mjs`];
  const imported = [...readFileSync(path, "utf8").matchAll(/(?:from |import ?\(?)"(\.[^"]*)"/g)];
  return imported
    .map(([, target]) => join(dirname(path), target))
    .filter((target) => folderOf(target) !== own && layerOf(folderOf(target)) >= layerOf(own))
    .map((target) => `${path} may not import ${target}`);
});

for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
