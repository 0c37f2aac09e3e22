/** A server that speaks OpenAI's chat protocol. The key goes to it in a header, and nowhere else. */
export interface Endpoint {
  /** Such as "http://localhost:8080/v1". */
  url: string;
  model: string;
  key: string;
  /** For one answer. */
  timeoutMs: number;
}

export const DEFAULT_TIMEOUT_MS = 120_000;

/** The address that questions go to. A bare host gets the usual "/v1". Null when the text is no usable address. */
export function chatAddress(text: string): URL | null {
  if (!URL.canParse(text.trim())) return null;
  const url = new URL(text.trim());
  if (!/^https?:$/.test(url.protocol) || url.username || url.password) return null;
  const base = url.pathname.replace(/\/+$/, "").replace(/\/chat\/completions$/, "");
  url.pathname = `${base || "/v1"}/chat/completions`;
  return url;
}
