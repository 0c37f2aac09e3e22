import { Code } from "../parts/Code";
import { Prose } from "../parts/Prose";
import { useApp } from "../store";
import { isStale } from "../store/shown";
import { showAlternative } from "../store/view";
import "./reproduce.css";
import { failingRun } from "./reproduction";

interface SideProps {
  title: string;
  texts: [name: string, text: string | null][];
  isShown: boolean;
  onShow(): void;
}

function Side({ title, texts, isShown, onShow }: SideProps) {
  return (
    <section className="card" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {isShown ? (
          <span className="muted">Shown</span>
        ) : (
          <button type="button" className="link" onClick={onShow}>
            Show this run
          </button>
        )}
      </header>
      {texts.map(([name, text]) => (
        <div key={name}>
          {!text?.includes(name) && <p className="muted">{text === null ? `No ${name} is supplied.` : name}</p>}
          {text !== null && <Code code={text.trimEnd()} />}
        </div>
      ))}
    </section>
  );
}

/** The input that gives the post's error, beside one that gets past that line. */
export function FailingInput() {
  const result = useApp((state) => (state.phase === "running" || isStale(state) ? null : state.result));
  const shown = useApp((state) => state.alternative?.label);
  const failing = result && failingRun(result);
  if (!result?.reproduction || !failing) return null;
  const { inputs, error } = result.reproduction;
  return (
    <section className="failing-input" aria-label="Reproduction">
      <p>
        <Prose text={error.explanation} />
      </p>
      <Side
        title={inputs.length ? "Fails with" : "Fails as it stands"}
        texts={inputs.map(({ name, failing }) => [name, failing])}
        isShown={shown === failing.label}
        onShow={() => showAlternative(failing)}
      />
      <Side
        title={result.verdict === "runs" ? (inputs.length ? "Works with" : "Works once completed") : "Our first guess"}
        texts={inputs.map(({ name, working }) => [name, working])}
        isShown={shown === undefined}
        onShow={() => showAlternative(null)}
      />
    </section>
  );
}
