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

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;
const PRIVATE = /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|.*\.local)$/;

/** A browser does not tell a page why a request failed, so this names each cause that is possible from this page. */
export function whyUnreachable(address: URL, page: URL): string {
  const isLocal = ({ hostname }: URL) => LOOPBACK.test(hostname) || PRIVATE.test(hostname);
  const causes = [
    `${address.host} could not be reached. Check that it is running, and that it allows requests from ${page.origin} (CORS).`,
  ];
  if (isLocal(address) && !isLocal(page))
    causes.push("Chrome also needs your permission for local network access: allow it in this site's settings.");
  if (page.protocol === "https:" && address.protocol === "http:") {
    const blocker = LOOPBACK.test(address.hostname) ? "Safari blocks" : "Most browsers block";
    causes.push(
      `${blocker} ${address.origin} from an https page: give the server https, or run the app with \`npm start\`.`,
    );
  }
  return causes.join(" ");
}
