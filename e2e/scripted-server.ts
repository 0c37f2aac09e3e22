import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

/** A model's answer, or a function that does something else with the response. */
export type Reply = string | ((response: ServerResponse, request: ChatRequest) => void);

export type ChatRequest = Record<string, unknown> & { messages: { content: string }[] };

/** An OpenAI-compatible server on the loopback address, which gives the replies in `script` in turn. */
export class ScriptedServer {
  script: Reply[] = [];
  allowsOrigin = true;
  requests: ChatRequest[] = [];

  private readonly server = createServer(async (request, response) => {
    if (this.allowsOrigin) {
      response.setHeader("Access-Control-Allow-Origin", "*");
      response.setHeader("Access-Control-Allow-Headers", "authorization, content-type");
      response.setHeader("Access-Control-Expose-Headers", "retry-after");
      response.setHeader("Access-Control-Max-Age", "0");
    }
    if (request.method === "OPTIONS") return response.end();
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    this.requests.push({ ...body, path: request.url, authorization: request.headers.authorization });
    const reply = this.script.shift() ?? "I do not know.";
    if (typeof reply !== "string") return reply(response, body);
    response.end(JSON.stringify({ choices: [{ message: { role: "assistant", content: reply } }] }));
  });

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/v1`;
  }

  async start(): Promise<void> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
  }

  stop(): void {
    this.server.closeAllConnections();
    this.server.close();
  }
}
