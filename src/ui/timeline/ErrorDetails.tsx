import type { ShownError } from "../../engine/result";
import { Code } from "../parts/Code";
import { Prose } from "../parts/Prose";
import { ValueTable } from "../parts/ValueTable";

const MOST_LINES = 8;

interface Props {
  error: ShownError;
  /** The pasted text, to quote the failing lines from. */
  paste?: string;
  /** Why nothing supplied is to blame, or what is. */
  blame?: string | null;
}

/** The error that a run ended on: what it means, where it is and the real values involved. */
export function ErrorDetails({ error, paste, blame }: Props) {
  const { span, explanation, operands } = error;
  const lines = span && paste?.split("\n").slice(span.line - 1, Math.min(span.endLine, span.line + MOST_LINES));
  const values = new Map(operands.map(({ text, value }) => [text, { name: text, value }]));
  return (
    <>
      <p className="step-reason">
        <Prose text={explanation} />
      </p>
      {span && lines && <Code code={lines.join("\n")} firstLine={span.line} failing={span} />}
      {values.size > 0 && (
        <div className="step-reason">
          <ValueTable heading="Involved" variables={[...values.values()]} />
        </div>
      )}
      {blame && (
        <p className="step-reason muted">
          <Prose text={blame} />
        </p>
      )}
    </>
  );
}
