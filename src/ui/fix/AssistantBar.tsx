import { chatAddress } from "../../assistant/endpoint";
import { mayNeedAssistant } from "../../assistant/uses";
import { Prose } from "../parts/Prose";
import { useApp } from "../store";
import { isStale } from "../store/shown";
import { useSettings } from "./settings";
import { askAssistant, stopAssistant, useFix } from "./store";

/** Nothing is sent until this button is pressed, so that a link or a paste never sends code by itself. */
export function AssistantBar() {
  const { on, url } = useSettings();
  const { fix, breakdown, searching, asking, note } = useFix();
  const result = useApp((state) => (state.phase === "done" && !isStale(state) ? state.result : null));
  if (!result) return null;
  const wantsFix = !fix && !searching && (result.verdict === "bug" || breakdown !== null);
  const offered = on && (wantsFix || mayNeedAssistant(result));
  if (!offered && !note) return null;
  const host = chatAddress(url)?.host;
  const idle = `Your snippet and its error will be sent to ${host}.`;
  return (
    <section className={`remark ${note?.failed ? "warn" : "plain"}`} aria-label="Assistant">
      <p role="status">
        <Prose text={asking ? `Asking ${host}…` : (note?.text ?? idle)} />
      </p>
      {offered && (
        <button type="button" className="link" onClick={asking ? stopAssistant : askAssistant}>
          {asking ? "Stop asking" : "Ask the assistant"}
        </button>
      )}
    </section>
  );
}
