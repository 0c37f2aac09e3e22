import { useDeferredValue, useMemo } from "react";
import { useShallow } from "zustand/react/shallow";
import { encodeLink } from "../../session/link";
import { SessionError } from "../../session/session";
import { useApp } from "../store";
import { currentWork } from "./current-session";

/** Null when the work is too large for a link. */
function fragmentNow(): string | null {
  try {
    return encodeLink(currentWork(useApp.getState()));
  } catch (error) {
    if (error instanceof SessionError) return null;
    throw error;
  }
}

/** An embed's way to the full app. It saves nothing itself, so the link carries the edits made in it. */
export default function OpenInFull() {
  const work = useDeferredValue(useApp(useShallow(({ doc, phase }) => [doc, phase])));
  const fragment = useMemo(() => work && fragmentNow(), [work]);
  if (fragment === null) return <span className="muted">Too large to open in Understudy</span>;
  return (
    <a className="button" href={location.pathname + fragment} target="_blank" rel="noreferrer">
      Open in Understudy
    </a>
  );
}
