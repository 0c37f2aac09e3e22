// The server's side of the package source. It runs in Node, and needs nothing but Node.
import { createReadStream, existsSync, statSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join, resolve } from "node:path";
import { pipeline } from "node:stream";
import type { SourceAddress } from "./packages/source.ts";
import { PYODIDE_VERSION } from "./protocol.ts";

const DEFAULT_ADDRESS: SourceAddress = {
  packages: `https://cdn.jsdelivr.net/pyodide/v${PYODIDE_VERSION}/full/`,
  index: "https://pypi.org/pypi/",
};

type Source = { address: SourceAddress; folder?: string };

/** UNDERSTUDY_INDEX, the URL of an index's JSON API or "none", replaces the index that goes with the packages. */
export function packageSource(setting = process.env.UNDERSTUDY_PACKAGES, index = process.env.UNDERSTUDY_INDEX): Source {
  const source = distribution(setting);
  if (!index) return source;
  if (index !== "none" && !URL.canParse(index)) throw new Error(`UNDERSTUDY_INDEX is ${index}, which is not a URL.`);
  return { ...source, address: { ...source.address, index: index === "none" ? null : index.replace(/\/?$/, "/") } };
}

/** Reads UNDERSTUDY_PACKAGES: a folder, a URL, "none", or unset for the public sources. */
function distribution(setting: string | undefined): Source {
  if (!setting) return { address: DEFAULT_ADDRESS };
  if (setting === "none") return { address: { packages: null, index: null } };
  if (/^https?:\/\//.test(setting)) return { address: { packages: setting.replace(/\/?$/, "/"), index: null } };
  const folder = resolve(setting);
  if (!existsSync(join(folder, "pyodide-lock.json"))) {
    throw new Error(`UNDERSTUDY_PACKAGES names ${folder}, which has no pyodide-lock.json.`);
  }
  return { address: { packages: "packages/", index: null }, folder };
}

export function sendFile(response: ServerResponse, path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) {
    response.writeHead(404).end();
    return;
  }
  response.writeHead(200, { "Content-Type": "application/octet-stream", "Content-Length": stats.size });
  pipeline(createReadStream(path), response, () => {});
}

/** Answers `runtime/package-source.json` and `runtime/packages/*` under any prefix, ahead of a build's own files. */
export function packageSourceHandler(setting = process.env.UNDERSTUDY_PACKAGES) {
  const { address, folder } = packageSource(setting);
  return (request: IncomingMessage, response: ServerResponse, next: () => void): void => {
    const [path = ""] = (request.url ?? "").split("?");
    const file = /\/runtime\/packages\/(\w[\w.+-]{0,200})$/.exec(path)?.[1];
    if (path.endsWith("/runtime/package-source.json")) {
      response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-cache" });
      response.end(JSON.stringify(address));
    } else if (folder && file) sendFile(response, join(folder, file));
    else next();
  };
}
