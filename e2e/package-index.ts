import { createHash } from "node:crypto";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { strToU8, zipSync } from "fflate";

export interface Release {
  name: string;
  version: string;
  /** The text of its one module, which has its name. */
  code: string;
  requires?: string[];
  tag?: string;
  hasWrongHash?: boolean;
}

function published(release: Release) {
  const { name, version, code, tag = "py3-none-any", hasWrongHash } = release;
  const bytes = zipSync({ [`${name}/__init__.py`]: strToU8(code) });
  const filename = `${name}-${version}-${tag}.whl`;
  const sha256 = createHash("sha256")
    .update(hasWrongHash ? "other" : bytes)
    .digest("hex");
  return { ...release, bytes, file: { filename, url: `/files/${filename}`, size: bytes.length, digests: { sha256 } } };
}

/** A package index on the loopback address, with the part of PyPI's JSON API that the app reads. */
export async function servePackageIndex(releases: Release[]) {
  const all = releases.map(published);
  const asked: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    asked.push(url);
    response.setHeader("Access-Control-Allow-Origin", "*");
    const wheel = all.find(({ file }) => file.url === url);
    if (wheel) return void response.end(wheel.bytes);
    const [, , name, version] = url.split("/");
    const found = all.filter((release) => release.name === name && [release.version, "json"].includes(version ?? ""));
    if (!found[0]) return void response.writeHead(404).end();
    const releases = Object.fromEntries(found.map(({ version, file }) => [version, [file]]));
    response.end(
      JSON.stringify({ info: { requires_dist: found[0].requires ?? null }, urls: [found[0].file], releases }),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/pypi/`,
    asked,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
