import { useState } from "react";
import { encodeSessionFile, SESSION_FILE_NAME } from "../../session/file";
import { isLarge } from "../../session/large-files";
import { SAFE_LINK_LENGTH } from "../../session/link";
import { hasResult, type Shared } from "../../session/session";
import { CopyButton } from "../parts/CopyButton";
import { Modal } from "../parts/Modal";
import { Remark } from "../result/Remark";
import { useApp } from "../store";
import { count, messageOf } from "../text";
import { currentWork, urlOf } from "./current-session";
import { download } from "./download";

function linksOf(session: Shared): { link: string; embed: string } | { problem: string } {
  try {
    const source = urlOf(session, "?embed");
    const embed = `<iframe src="${source}" title="Understudy" width="100%" height="560" allow="clipboard-write" style="border: 1px solid #ccc"></iframe>`;
    return { link: urlOf(session), embed };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

function contentsOf(work: Shared): string {
  if (work.settings?.exercise) return "the exercise and the code as it is now, and runs the tests when it is opened";
  if (!hasResult(work) || work.pins.files.some(isLarge))
    return "the snippet and your pins, and runs them when it is opened";
  const step = work.selected === null ? "" : `, open at step ${work.selected + 1}`;
  const place = work.moment === undefined ? step : `, open at step ${work.moment + 1} of Line by line`;
  return `the snippet, your pins and the timeline${place}`;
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
  const [work] = useState(() => currentWork(useApp.getState()));
  const [links] = useState(() => linksOf(work));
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
      <section className="stack">
        <p>The link holds {contentsOf(work)}. Nothing is uploaded.</p>
        {work.pins.files.filter(isLarge).map(({ path }) => (
          <Remark key={path} tone="warn" text={`\`${path}\` is over 500 KB, so it is left out. Send it separately.`} />
        ))}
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
          <button
            type="button"
            className="button"
            onClick={() => download({ name: SESSION_FILE_NAME, blob: new Blob([encodeSessionFile(work)]) })}
          >
            Save session file
          </button>
        </div>
      </section>
    </Modal>
  );
}
