// The worker inside the frame. It is bundled on its own, and started from a blob: URL.
import type { SyntaxProblem } from "../../python/syntax-problem";
import type { Message, Request, StartRequest } from "../protocol";
import { boot, realNow } from "./boot";
import { Checkpoints } from "./checkpoints";
import { Python } from "./python";
import { Run } from "./run";

const TOO_DEEP: SyntaxProblem = {
  type: "RecursionError",
  message: "the code is nested too deeply to parse",
  span: { line: 1, column: 0, endLine: 1, endColumn: 0 },
};

let port: MessagePort;
let python: Python;
let checkpoints: Checkpoints;

function send(message: Message): void {
  port.postMessage(message);
}

async function start(request: StartRequest): Promise<void> {
  const { pyodide, made } = await boot(request);
  python = new Python(pyodide);
  checkpoints = new Checkpoints(python);
  send({ type: "reply", value: made });
}

/** For handlers that parse, which can overflow the browser's stack. */
function ask<T>(handler: string, argument: unknown, ifTooDeep: T): T {
  try {
    return python.ask(handler, argument);
  } catch {
    checkpoints.restore();
    return ifTooDeep;
  }
}

async function serve(request: Request): Promise<void> {
  switch (request.type) {
    case "ping":
      return send({ type: "reply", value: true });
    case "start":
      return start(request);
    case "parse":
      return send({ type: "reply", value: request.sources.map((source) => ask("parse", source, TOO_DEEP)) });
    case "standardModules":
      return send({ type: "reply", value: python.ask("standard_modules", null) });
    case "imports":
      return send({ type: "reply", value: ask("imports", request.sources, []) });
    case "install": {
      const fits = checkpoints.addWheels(request.wheels);
      if (fits) await checkpoints.enter(request.needs);
      return send({ type: "reply", value: fits });
    }
    case "saveImage":
      return send({ type: "reply", value: checkpoints.save() });
    case "adoptImage":
      await checkpoints.adopt(request.image);
      return send({ type: "reply", value: true });
    case "run": {
      const began = realNow();
      await checkpoints.enter(request.needs);
      const spare = checkpoints.spareModules(request.needs);
      const loadMs = realNow() - began;
      const { imported, ...report } = await new Run(request, send).execute(python, spare);
      send({ type: "reply", value: { ...report, loadMs } });
      if (report.spent) return;
      // After the reply, so that it overlaps whatever the caller does next.
      checkpoints.restore();
      checkpoints.preimport(imported);
    }
  }
}

self.onmessage = ({ ports }) => {
  self.onmessage = null;
  port = ports[0] as MessagePort;
  // WebKit collects a port that only its own listener refers to, and messages are then lost.
  Object.assign(self, { port });
  port.onmessage = ({ data }) =>
    serve(data).catch((error) => send({ type: "failed", message: String(error?.message ?? error).slice(-2_000) }));
};
