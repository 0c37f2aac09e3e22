// Gives training the browser's own tokenizer: queries in, tokens out, one JSON value a line.
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

/** In Node a `?url` import has to be a file's path. */
const urlsAsPaths = {
  name: "urls-as-paths",
  enforce: "pre",
  resolveId: (id) => (id.endsWith("?url") ? `\0${id.slice(0, -"?url".length)}.path` : undefined),
  load(id) {
    if (!id.endsWith(".path")) return undefined;
    return `export default ${JSON.stringify(fileURLToPath(import.meta.resolve(id.slice(1, -".path".length))))}`;
  },
};

async function source(path) {
  const file = fileURLToPath(new URL(`../../src/${path}`, import.meta.url));
  const options = { plugins: [urlsAsPaths], environments: { inline: { resolve: { noExternal: [/\?url$/] } } } };
  return (await runnerImport(file, options)).module;
}

const parse = await (await source("syntax/tree.ts")).loadParser();
const { outline } = await source("predict/outline.ts");
const { tokenize } = await source("predict/features.ts");

for await (const line of createInterface({ input: process.stdin })) {
  const query = JSON.parse(line);
  console.log(JSON.stringify(tokenize(outline(parse(query.code)), query)));
}
