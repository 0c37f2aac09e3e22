import { Dialect } from "./dialect";
import { chatAddress, type Endpoint, whyUnreachable } from "./endpoint";
import { type Answer, answerIn, complaintIn } from "./reply";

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
/** The tokens that are added in turn for a model that reasons although it was asked not to. */
const ROOM_TO_REASON = [0, 3000, 12_000];
/** An answer that was cut off is asked for once more, with this many times the tokens. */
const LONGER = 4;

/** Aborting rejects with the signal's reason; every other failure is an AssistantError. */
export function createChat({ url, model, key, timeoutMs }: Endpoint, signal?: AbortSignal): Chat {
  const address = chatAddress(url);
  const dialect = new Dialect();
  let [room = 0, ...moreRoom] = ROOM_TO_REASON;

  async function post(address: URL, request: object): Promise<{ response: Response; body: string }> {
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      const response = await fetch(address, {
        method: "POST",
        headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
        body: JSON.stringify(request),
        // The code goes only where the user said.
        redirect: "error",
        credentials: "omit",
        referrerPolicy: "no-referrer",
        signal: AbortSignal.any(signal ? [signal, timeout] : [timeout]),
      });
      const body = await readAtMost(response);
      // A server could repeat the key, and its words go on to the screen, the sandbox and links.
      return { response, body: key.length < 8 ? body : body.replaceAll(key, "") };
    } catch {
      signal?.throwIfAborted();
      if (timeout.aborted) throw new AssistantError(`${address.host} did not answer within ${timeoutMs / 1000} s.`);
      throw new AssistantError(whyUnreachable(address, new URL(location.origin)));
    }
  }

  async function answerTo(address: URL, messages: Message[], tokens: number, retries = MAX_RETRIES): Promise<Answer> {
    const { response, body } = await post(address, { model, messages, stream: false, ...dialect.parameters(tokens) });
    const { status } = response;
    if ((status === 400 || status === 422) && dialect.yieldTo(body))
      return answerTo(address, messages, tokens, retries);
    const wait = Number(response.headers.get("Retry-After") ?? 1);
    if (status === 429 && retries > 0 && wait <= MAX_WAIT_SECONDS) {
      await new Promise((resolve) => setTimeout(resolve, wait * 1000));
      return answerTo(address, messages, tokens, retries - 1);
    }
    const answer = response.ok ? answerIn(body) : undefined;
    if (answer) return answer;
    const complaint = complaintIn(body);
    throw new AssistantError(`${address.host} ${failure(response)}${complaint && ` It says: “${complaint}”`}`);
  }

  return async (messages, maxTokens) => {
    if (!address) throw new AssistantError("The assistant's address is not an http or https URL.");
    if (/[^ -~]/.test(key)) throw new AssistantError("The key has characters that cannot be sent. Check it.");
    let answer = await answerTo(address, messages, maxTokens + room);
    while (answer.cutOff && !answer.text.trim()) {
      if (!moreRoom.length) {
        const spent = `The model spent all ${maxTokens + room} tokens on reasoning, and gave no answer.`;
        throw new AssistantError(`${spent} Turn its reasoning off, or choose another model.`);
      }
      [room = 0, ...moreRoom] = moreRoom;
      answer = await answerTo(address, messages, maxTokens + room);
    }
    return answer.cutOff ? (await answerTo(address, messages, maxTokens * LONGER + room)).text : answer.text;
  };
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

function failure({ ok, status }: Response): string {
  if (ok) return "sent a reply that is not a chat completion.";
  if (status === 401 || status === 403) return `refused the key (${status}). Check it in the assistant's settings.`;
  if (status === 429) return "is getting too many requests (429). Try again in a while.";
  if (status === 404) return "has no such address or model (404). Check both.";
  return `answered with an error (${status}).`;
}
