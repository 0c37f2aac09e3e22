// biome-ignore-all lint/suspicious/noArrayIndexKey: two requests may be the same in all but their position
import { METHODS, type SentRequest, type WebRequest } from "../../engine/result";
import { LongText } from "../output/Output";
import { type AppState, useApp } from "../store";
import { pin, typePins } from "../store/document";
import { run } from "../store/run";
import "./libraries.css";

const requestsOf = ({ doc, result }: AppState): WebRequest[] | undefined => doc.pins.requests ?? result?.requests;
export const requestCount = (state: AppState) => requestsOf(state)?.length;

const bare = ({ method, path, body }: WebRequest): WebRequest => ({ method, path, body });
const isSame = (a: WebRequest, b: WebRequest) => a.method === b.method && a.path === b.path && a.body === b.body;

/** A reply is the snippet's text, so even a page is shown as text. */
function Answer({ reply, problem }: SentRequest) {
  if (!reply) return problem ? <p className="reply-problem">No reply. {problem}</p> : null;
  return (
    <div className="reply">
      <p>
        <strong className={reply.status >= 400 ? "reply-problem" : ""}>{reply.status}</strong>{" "}
        <span className="muted">{reply.location ? `to ${reply.location}` : reply.contentType}</span>
      </p>
      {reply.body.trim() && (
        <pre>
          <LongText text={reply.body.trim()} />
        </pre>
      )}
      {reply.isCut && <p className="muted">Only the start of the body is shown here.</p>}
    </div>
  );
}

function RequestForm({ all, index }: { all: WebRequest[]; index: number }) {
  const request = all[index] as WebRequest;
  const sent = useApp((state) => state.result?.requests?.[index]);
  const edit = (change: Partial<WebRequest>) =>
    typePins(`request ${index}`, { requests: all.with(index, { ...request, ...change }).map(bare) });
  return (
    <form
      className="request"
      aria-label={`Request ${index + 1}`}
      onSubmit={(event) => {
        event.preventDefault();
        void run();
      }}
    >
      <div className="request-line">
        <select
          className="field mono"
          aria-label="Method"
          value={request.method}
          onChange={(event) => edit({ method: event.target.value as WebRequest["method"] })}
        >
          {METHODS.map((method) => (
            <option key={method}>{method}</option>
          ))}
        </select>
        <input
          className="field mono"
          aria-label="Path"
          spellCheck={false}
          required
          pattern="/.*"
          title="A path that starts with /"
          value={request.path}
          onChange={(event) => edit({ path: event.target.value })}
        />
        <button type="submit" className="button small">
          Send
        </button>
      </div>
      {request.method !== "GET" && (
        <textarea
          className="field mono"
          aria-label="Body"
          placeholder='name=Ada&age=36, or JSON such as {"name": "Ada"}'
          rows={1}
          spellCheck={false}
          value={request.body}
          onChange={(event) => edit({ body: event.target.value })}
        />
      )}
      {sent && isSame(sent, request) && <Answer {...sent} />}
    </form>
  );
}

export function RequestsTab() {
  const requests = useApp(requestsOf) ?? [];
  const isPinned = useApp((state) => state.doc.pins.requests !== undefined);
  return (
    <div className="padded stack">
      {requests.map((_, index) => (
        <RequestForm key={index} all={requests} index={index} />
      ))}
      <p className="muted">
        The requests go straight to the code's routes, in this order, and never to the network.{" "}
        {isPinned && (
          <button type="button" className="link" onClick={() => pin({ requests: undefined })}>
            Go back to the samples
          </button>
        )}
      </p>
    </div>
  );
}
