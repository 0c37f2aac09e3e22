import { useState } from "react";
import { SAFE_LINK_LENGTH } from "../../session/link";
import { CopyButton } from "../parts/CopyButton";
import { Modal } from "../parts/Modal";
import { Remark } from "../result/Remark";
import { type AppState, useApp } from "../store";
import { isStale } from "../store/shown";
import { count, messageOf } from "../text";
import { currentSession, urlOf } from "./current-session";
import { downloadSession } from "./exports";

function linksOf(state: AppState): { link: string; embed: string } | { problem: string } {
  const session = currentSession(state);
  if (!session) return { problem: "There is nothing to share until the snippet has run." };
  try {
    const source = urlOf(session, "?embed");
    const embed = `<iframe src="${source}" title="Understudy" width="100%" height="560" allow="clipboard-write" style="border: 1px solid #ccc"></iframe>`;
    return { link: urlOf(session), embed };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

function Copyable({ label, action, text }: { label: string; action: string; text: string }) {
  return (
    <div className="row">
      <input
        className="field mono grow"
        aria-label={label}
        readOnly
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <CopyButton label={action} text={text} />
    </div>
  );
}

export default function Share() {
  const [state] = useState(useApp.getState);
  const [links] = useState(() => linksOf(state));
  if ("problem" in links) {
    return (
      <Modal title="Share">
        <p>{links.problem}</p>
      </Modal>
    );
  }
  const { link, embed } = links;
  return (
    <Modal title="Share">
      {isStale(state) && (
        <Remark
          tone="warn"
          text="This shares the last run, without your edits since. Run again first to include them."
        />
      )}
      <section className="stack">
        <p>
          The link holds the snippet, your pins and the timeline
          {state.selected !== null && `, open at step ${state.selected + 1}`}. Nothing is uploaded.
        </p>
        <Copyable label="Link" action="Copy link" text={link} />
        {link.length > SAFE_LINK_LENGTH && (
          <Remark
            tone="warn"
            text={`This link has ${count(link.length, "character")}, and chat apps may cut it. The session file is safer.`}
          />
        )}
      </section>
      <section>
        <h3>Embed in a course page</h3>
        <Copyable label="Embed code" action="Copy HTML" text={embed} />
      </section>
      <section>
        <h3>Send as a file</h3>
        <div className="row">
          <p className="muted grow">The same session, to drop on this page.</p>
          <button type="button" className="button" onClick={() => downloadSession(state)}>
            Save session file
          </button>
        </div>
      </section>
    </Modal>
  );
}
