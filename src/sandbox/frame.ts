import type * as z from "zod/mini";
import frameHtml from "./frame.html?raw";
import type { Notice, Request } from "./protocol";
import { messageSchema } from "./schemas";

/** Starting Python or importing a large package on a slow machine. */
const PATIENCE_MS = 180_000;
/** A call that ends this soon after an abort keeps its worker, and the packages in it. */
const ABORT_GRACE_MS = 300;

export class FrameTimeout extends Error {}

interface CallOptions {
  onNotice?: (notice: Notice) => void;
  signal?: AbortSignal;
}

interface Call extends CallOptions {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

/** A worker inside a frame that has no origin and may make no request. It answers one call at a time. */
export class Frame {
  readonly #element = document.createElement("iframe");
  readonly #port: MessagePort;
  readonly #errors: MessagePort;
  #call: Call | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #closed: { reason: unknown } | null = null;

  constructor(workerCode: Promise<string>) {
    const [calls, errors] = [new MessageChannel(), new MessageChannel()];
    this.#port = calls.port1;
    this.#port.onmessage = ({ data }) => this.#receive(data);
    this.#errors = errors.port1;
    this.#errors.onmessage = ({ data }) => this.close(new Error(String(data)));
    const element = this.#element;
    element.setAttribute("sandbox", "allow-scripts");
    element.title = "Python sandbox";
    element.style.display = "none";
    element.srcdoc = frameHtml;
    const loaded = new Promise((resolve) => element.addEventListener("load", resolve));
    Promise.all([workerCode, loaded]).then(
      ([code]) => element.contentWindow?.postMessage(code, "*", [calls.port2, errors.port2]),
      (error) => this.close(error),
    );
    document.documentElement.append(element);
  }

  get closed(): boolean {
    return this.#closed !== null;
  }

  /** A call that fails, for any reason, closes the frame. So does one that goes on after an abort. */
  async call<T>(request: Request, schema: z.ZodMiniType<T>, { onNotice, signal }: CallOptions = {}): Promise<T> {
    if (this.#closed) throw this.#closed.reason;
    signal?.throwIfAborted();
    const hurry = () => this.expectReplyWithin(ABORT_GRACE_MS);
    signal?.addEventListener("abort", hurry);
    try {
      const reply = await new Promise((resolve, reject) => {
        this.#call = { resolve, reject, onNotice };
        this.expectReplyWithin(PATIENCE_MS);
        this.#port.postMessage(request);
      });
      return schema.parse(reply);
    } catch (error) {
      this.close(error);
      throw error;
    } finally {
      signal?.removeEventListener("abort", hurry);
    }
  }

  expectReplyWithin(ms: number): void {
    clearTimeout(this.#timer);
    // The second timer lets a reply in first, if it arrived while the page was busy.
    this.#timer = setTimeout(() => {
      this.#timer = setTimeout(() => this.close(new FrameTimeout("Python did not answer in time.")), 50);
    }, ms);
  }

  /** Removing the frame ends its worker, whatever that is doing. */
  close(reason: unknown = new Error("The sandbox was closed.")): void {
    this.#closed ??= { reason };
    this.#port.close();
    this.#errors.close();
    this.#element.remove();
    this.#endCall()?.reject(reason);
  }

  #endCall(): Call | null {
    const call = this.#call;
    this.#call = null;
    clearTimeout(this.#timer);
    return call;
  }

  #receive(data: unknown): void {
    try {
      const message = messageSchema.parse(data);
      if (!this.#call) throw new Error("The sandbox spoke out of turn.");
      if (message.type === "failed") throw new Error(message.message);
      if (message.type === "reply") this.#endCall()?.resolve(message.value);
      else this.#call.onNotice?.(message);
    } catch (error) {
      this.close(error);
    }
  }
}
