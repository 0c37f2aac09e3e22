import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { packageSourceHandler } from "../sandbox/package-server";
import { messageOf, UsageError } from "./errors";

export interface Served {
  url: string;
  close(): void;
}

function listen(server: Server, port: number): Promise<void> {
  return new Promise((resolve, reject) => {
    server.once("error", reject);
    server.listen(port, "127.0.0.1", resolve);
  });
}

function packageHandler() {
  try {
    return packageSourceHandler();
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

/** Serves the build on the loopback address. Port 0 takes a free one. */
export async function serve(folder: string, port: number): Promise<Served> {
  const packages = packageHandler();
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => packages(request, response, () => files(request, response)));
  await listen(server, port);
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
