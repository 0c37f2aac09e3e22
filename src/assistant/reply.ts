import * as z from "zod/mini";

// Servers agree on the outline of a reply, and on little else.

const MAX_MESSAGE = 300;

const part = z.object({ type: z.string(), text: z.optional(z.string()) });
const choice = z.object({
  message: z.object({ content: z.nullish(z.union([z.string(), z.array(part)])) }),
  finish_reason: z.nullish(z.string()),
});
const completion = z.object({ choices: z.array(choice) });

export interface Answer {
  /** Without any reasoning. */
  text: string;
  /** The model ran out of tokens. */
  cutOff: boolean;
}

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/** Undefined when the body is no chat completion. */
export function answerIn(body: string): Answer | undefined {
  const [first] = completion.safeParse(parsed(body)).data?.choices ?? [];
  if (!first) return undefined;
  const content = first.message.content ?? "";
  const said = Array.isArray(content)
    ? content.map(({ type, text }) => (type === "text" ? text : "")).join("")
    : content;
  // Some templates open the block themselves, and a model that is cut off never closes it.
  const [text = ""] = (said.split("</think>").at(-1) ?? "").split("<think>");
  return { text, cutOff: first.finish_reason === "length" };
}

function messageOf(value: unknown): string | undefined {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return messageOf(value[0]);
  if (typeof value !== "object" || value === null) return undefined;
  const { error, message, detail, msg } = value as Record<string, unknown>;
  return messageOf(error ?? message ?? detail ?? msg);
}

/** The server's own words for what went wrong, on one line. Empty for a web page, or when it gave none. */
export function complaintIn(body: string): string {
  const said = body.trimStart().startsWith("<") ? "" : (messageOf(parsed(body) ?? body) ?? "");
  const line = said.trim().replace(/\s+/g, " ");
  return line.length > MAX_MESSAGE ? `${line.slice(0, MAX_MESSAGE)}…` : line;
}
