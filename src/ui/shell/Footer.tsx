import type { Status } from "../../service/service";
import { useSettings } from "../fix/settings";
import { useApp } from "../store";
import { change } from "../store/document";

const PYTHON: Record<Status["python"], string> = {
  starting: "Starting Python…",
  ready: "Python 3.14, in this browser",
  failed: "Python could not start",
};

const TIME_LIMITS_MS = [5000, 15_000, 30_000, 60_000];

export function nextTimeLimit(current: number): number | undefined {
  return TIME_LIMITS_MS.find((limit) => limit > current);
}

export function Footer() {
  const assistant = useSettings((settings) => settings.on);
  const status = useApp((state) => state.status);
  const strict = useApp((state) => state.doc.strict);
  const timeLimitMs = useApp((state) => state.doc.timeLimitMs);
  return (
    <footer className="footer" data-model={status.model}>
      <span>{PYTHON[status.python]}</span>
      {status.model === "failed" && <span>Type model unavailable; types are deduced</span>}
      <span>{assistant ? "Your code is sent only when you ask the assistant" : "Your code stays on this device"}</span>
      <label className="push" title="Nothing is supplied or repaired: a missing name or colon is shown as an error.">
        <input type="checkbox" checked={strict} onChange={({ target }) => change({ strict: target.checked })} /> This
        program is complete
      </label>
      <label>
        Time limit{" "}
        <select value={timeLimitMs} onChange={(event) => change({ timeLimitMs: Number(event.target.value) })}>
          {[...new Set([...TIME_LIMITS_MS, timeLimitMs])].map((limit) => (
            <option key={limit} value={limit}>
              {limit / 1000} s
            </option>
          ))}
        </select>
      </label>
    </footer>
  );
}
