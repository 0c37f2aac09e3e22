import { useEffect, useRef, useState } from "react";
import { startOn } from "../editor/new-snippet";
import { Modal } from "../parts/Modal";
import { notifyUntilChange, openDialog } from "../store/view";
import { count, messageOf } from "../text";
import { type PostAddress, urlOf } from "./address";
import { useOffer } from "./offer";
import { StackExchange } from "./stack-exchange";
import { fetchThread } from "./thread";

const api = new StackExchange();

export default function FetchPost() {
  const post = useOffer((state) => state.post);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const request = useRef<AbortController>(null);
  useEffect(() => () => request.current?.abort(), []);
  if (!post) return null;

  async function fetchIt(post: PostAddress): Promise<void> {
    if (busy) return;
    request.current = new AbortController();
    const { signal } = request.current;
    setBusy(true);
    setProblem("");
    try {
      const { text, taken, total } = await fetchThread(api, post, signal);
      openDialog(null);
      startOn(text);
      if (post.kind === "question" && taken < total)
        notifyUntilChange(`Took ${taken} of its ${count(total, "answer")}: the best-voted that have code.`);
    } catch (error) {
      if (!signal.aborted) setProblem(messageOf(error));
      setBusy(false);
    }
  }

  return (
    <Modal title={`Fetch this ${post.kind}?`}>
      <p>
        <code>{urlOf(post)}</code>
      </p>
      <p className="muted">
        We would ask {api.host} for it, with its {post.kind === "question" ? "answers" : "question"}. Only the post's
        number and site are sent.
      </p>
      {problem && (
        <p className="remark warn" role="alert">
          {problem} You can still copy the page and paste it here.
        </p>
      )}
      <div className="row">
        <button type="button" className="button push" onClick={() => openDialog(null)}>
          Cancel
        </button>
        <button type="button" className="button primary" aria-disabled={busy} onClick={() => fetchIt(post)}>
          {busy ? "Fetching…" : "Fetch and run"}
        </button>
      </div>
    </Modal>
  );
}
