// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position
import type { Chain, Effect } from "../../engine/effects/view";
import { useApp } from "../store";
import { finalResult } from "../store/shown";
import { ValueView } from "./ValueView";
import "./values.css";

function Change({ name, before, after }: Effect) {
  return (
    <section className="effect" aria-label={name}>
      <code className="effect-name">{name}</code>
      {before && (
        <div className="before">
          <h4 className="caption">Before</h4>
          <ValueView view={before} other={after} />
        </div>
      )}
      <div className="after">
        <h4 className="caption">{before ? "After" : "New"}</h4>
        {after ? <ValueView view={after} other={before} /> : <p className="muted">Gone</p>}
      </div>
    </section>
  );
}

function Links({ line, links }: Chain) {
  return (
    <details className="chain">
      <summary>Line {line}, link by link</summary>
      <ol>
        {links.map(({ text, view }, i) => (
          <li key={i} className="after">
            <code>{text}</code>
            <ValueView view={view} other={links[i - 1]?.view} />
          </li>
        ))}
      </ol>
    </details>
  );
}

/** Below the output: what a silent snippet changed, and each chain of calls. */
export function Effects() {
  const result = useApp(finalResult);
  return (
    <>
      {result?.effects?.map((effect, i) => (
        <Change key={i} {...effect} />
      ))}
      {result?.chains?.map((chain, i) => (
        <Links key={i} {...chain} />
      ))}
    </>
  );
}
