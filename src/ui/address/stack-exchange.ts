import * as z from "zod/mini";

const API = "https://api.stackexchange.com/2.3";

const TIME_LIMIT_MS = 20_000;
const MAX_WAIT_SECONDS = 30;

/** A question or an answer. Its texts are HTML. */
const postSchema = z.object({
  question_id: z.number(),
  answer_id: z.optional(z.number()),
  answer_count: z.optional(z.number()),
  title: z.optional(z.string()),
  body: z.string(),
  owner: z.optional(z.object({ display_name: z.optional(z.string()) })),
  content_license: z.optional(z.string()),
});
export type ApiPost = z.infer<typeof postSchema>;

const replySchema = z.object({
  items: z.optional(z.array(postSchema)),
  has_more: z.optional(z.boolean()),
  backoff: z.optional(z.number()),
  error_id: z.optional(z.number()),
  error_name: z.optional(z.string()),
  error_message: z.optional(z.string()),
});

/** A client of the Stack Exchange API. Each failure but an abort rejects with a sentence for the user. */
export class StackExchange {
  /** The service shuts out a client that asks again before its `backoff` is over. */
  private notBefore = 0;

  /** A proxy, or a test's server, can stand in for the real service. */
  private get api(): string {
    try {
      return localStorage.getItem("understudy.stack-exchange") ?? API;
    } catch {
      return API;
    }
  }

  get host(): string {
    return URL.canParse(this.api) ? new URL(this.api).host : this.api;
  }

  async get(path: string, query: Record<string, string>, signal: AbortSignal) {
    await this.backOff(signal);
    const timeout = AbortSignal.timeout(TIME_LIMIT_MS);
    const response = await fetch(`${this.api}/${path}?${new URLSearchParams({ ...query, filter: "withbody" })}`, {
      credentials: "omit",
      referrerPolicy: "no-referrer",
      signal: AbortSignal.any([signal, timeout]),
    }).catch(() => {
      signal.throwIfAborted();
      const why = timeout.aborted ? "did not answer in time" : "could not be reached";
      throw new Error(navigator.onLine ? `Stack Exchange ${why}.` : "You are offline.");
    });
    const reply = replySchema.safeParse(await response.json().catch(() => null)).data;
    signal.throwIfAborted();
    this.notBefore = Date.now() + (reply?.backoff ?? 0) * 1000;
    if (reply?.error_id !== undefined) {
      const isThrottled = reply.error_name === "throttle_violation";
      const what = isThrottled ? "has had too many requests from your network" : "refused the request";
      throw new Error(`Stack Exchange ${what}: “${(reply.error_message ?? `error ${reply.error_id}`).slice(0, 200)}”.`);
    }
    if (!reply?.items) throw new Error(`Stack Exchange sent a reply that we cannot read (status ${response.status}).`);
    return { items: reply.items, hasMore: reply.has_more ?? false };
  }

  private async backOff(signal: AbortSignal): Promise<void> {
    const ms = this.notBefore - Date.now();
    if (ms > MAX_WAIT_SECONDS * 1000)
      throw new Error(`Stack Exchange has asked for a pause. Try again in ${Math.ceil(ms / 1000)} seconds.`);
    if (ms > 0) await new Promise((resolve) => setTimeout(resolve, ms));
    signal.throwIfAborted();
  }
}
