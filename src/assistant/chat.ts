import * as z from "zod/mini";
import { chatAddress, type Endpoint } from "./endpoint";

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

export type Chat = (messages: Message[], maxTokens: number) => Promise<string>;

/** Its message tells the user what went wrong, and what to do. */
class AssistantError extends Error {}

const MAX_REPLY_CHARACTERS = 1_000_000;
const MAX_RETRIES = 2;
const MAX_WAIT_SECONDS = 10;

const replySchema = z.object({ choices: z.array(z.object({ message: z.object({ content: z.string() }) })) });

/** Aborting rejects with the signal's reason; every other failure is an AssistantError. */
export function createChat({ url, model, key, timeoutMs }: Endpoint, signal?: AbortSignal): Chat {
  async function post(body: string, retries: number): Promise<string> {
    const address = chatAddress(url);
    if (!address) throw new AssistantError("The assistant's address is not an http or https URL.");
    if (/[^ -~]/.test(key)) throw new AssistantError("The key has characters that cannot be sent. Check it.");
    const timeout = AbortSignal.timeout(timeoutMs);
    let response: Response;
    let text: string;
    try {
      response = await fetch(address, {
        method: "POST",
        headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
        body,
        // The code goes only where the user said.
        redirect: "error",
        credentials: "omit",
        referrerPolicy: "no-referrer",
        signal: AbortSignal.any(signal ? [signal, timeout] : [timeout]),
      });
      text = await readAtMost(response);
    } catch {
      signal?.throwIfAborted();
      if (timeout.aborted) throw new AssistantError(`${address.host} did not answer within ${timeoutMs / 1000} s.`);
      // A browser does not tell a page which of these it was.
      throw new AssistantError(
        `${address.host} could not be reached. Check that it is running, and that it allows requests from ${location.origin} (CORS).`,
      );
    }
    const wait = Number(response.headers.get("Retry-After") ?? 1);
    if (response.status === 429 && retries > 0 && wait <= MAX_WAIT_SECONDS) {
      await new Promise((resolve) => setTimeout(resolve, wait * 1000));
      return post(body, retries - 1);
    }
    if (!response.ok) throw new AssistantError(refusal(response.status, address.host));
    const content = contentOf(text);
    if (content === undefined) throw new AssistantError(`${address.host} sent a reply that is not a chat completion.`);
    // A server could repeat the key, and answers go on into the sandbox and links.
    return key.length < 8 ? content : content.replaceAll(key, "");
  }

  return (messages, maxTokens) =>
    post(JSON.stringify({ model, messages, max_tokens: maxTokens, temperature: 0, stream: false }), MAX_RETRIES);
}

async function readAtMost({ body }: Response): Promise<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    text += chunk.value;
    if (text.length > MAX_REPLY_CHARACTERS) await reader?.cancel();
  }
  return text;
}

function contentOf(text: string): string | undefined {
  try {
    return replySchema.parse(JSON.parse(text)).choices[0]?.message.content;
  } catch {
    return undefined;
  }
}

function refusal(status: number, host: string): string {
  if (status === 401 || status === 403)
    return `${host} refused the key (${status}). Check it in the assistant's settings.`;
  if (status === 429) return `${host} is getting too many requests (429). Try again in a while.`;
  if (status === 404) return `${host} has no such address or model (404). Check both.`;
  return `${host} answered with an error (${status}).`;
}
