import { Code } from "../parts/Code";
import { type AppState, useApp } from "../store";
import { isStale } from "../store/shown";

/** The lines that the shown scenario has below the snippet. */
function addedBelow(state: AppState): string {
  const { alternative } = state;
  const last = alternative?.lineMap.findLastIndex((line) => line !== null) ?? -1;
  if (!alternative || last < 0 || isStale(state)) return "";
  return alternative.program
    .split("\n")
    .slice(last + 1)
    .join("\n")
    .replace(/^\n+/, "")
    .trimEnd();
}

export function AddedCall() {
  const code = useApp(addedBelow);
  if (!code) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="added-call" aria-label="Added below your snippet" tabIndex={0}>
      <h3 className="caption">Added below your snippet, for this scenario only</h3>
      <Code code={code} />
    </section>
  );
}
